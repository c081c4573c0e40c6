include(CMakePackageConfigHelpers)

install(TARGETS glacis glacis-cli glacis-geo-reader)

install(TARGETS glacis_library EXPORT Glacis)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/sim/api/glacis" TYPE INCLUDE)
install(EXPORT Glacis NAMESPACE Glacis:: FILE GlacisConfig.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Glacis")
write_basic_package_version_file(GlacisConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/GlacisConfigVersion.cmake" DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/Glacis")

file(RELATIVE_PATH prefix_from_pc "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /)
configure_file(glacis.pc.in glacis.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/glacis.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# The add-ons for Godot and Blender, and the C# binding.
configure_file(THIRD-PARTY.md "${glacis_share}/godot/addons/glacis/THIRD-PARTY.md" COPYONLY)
configure_file(../LICENSE "${glacis_share}/godot/addons/glacis/LICENSE" COPYONLY)
install(DIRECTORY "${glacis_share}" TYPE DATA PATTERN __pycache__ EXCLUDE)

# The window makes the samples when they are asked for. These are for the command line and the library.
set(samples "${CMAKE_CURRENT_BINARY_DIR}/samples")
file(MAKE_DIRECTORY "${samples}")
foreach(file panzer-iv-h.gvehicle t-34-85.gvehicle modern-mbt.gvehicle valley.glevel firing-range.glevel)
    cmake_path(GET file STEM name)
    add_custom_command(OUTPUT "${samples}/${file}" DEPENDS glacis-cli
                       COMMAND glacis-cli sample ${name} -o "${samples}/${file}" > /dev/null
                       COMMAND "${CMAKE_COMMAND}" -E touch "${samples}/${file}")
    list(APPEND sample_files "${samples}/${file}")
endforeach()
add_custom_target(glacis_samples ALL DEPENDS ${sample_files})
install(DIRECTORY "${samples}/" "${PROJECT_SOURCE_DIR}/resources/trials/" DESTINATION "${CMAKE_INSTALL_DATADIR}/glacis/samples")

install(FILES glacis.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES glacis.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/glacis.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

set(documents "${CMAKE_INSTALL_DATADIR}/doc/glacis")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${documents}" PATTERN make-pictures EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}" RENAME copyright)
install(FILES THIRD-PARTY.md "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION "${documents}")
file(STRINGS THIRD-PARTY.md rows REGEX "`[a-z0-9-]+` \\|$")
foreach(row IN LISTS rows)
    string(REGEX REPLACE ".*`(.+)`.*" "\\1" package "${row}")
    file(REAL_PATH "/usr/share/doc/${package}/copyright" licence)
    install(FILES "${licence}" DESTINATION "${documents}/third-party" RENAME "${package}" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME glacis)
set(CPACK_PACKAGE_CONTACT "The Glacis project")
set(CPACK_PACKAGE_DESCRIPTION "Import and armour a tank, build its battlefield, drive it, and see why each shot got
through or did not. It includes a command line, and a C and C++ library for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_SOURCE_DIR}/triggers")
include(CPack)
