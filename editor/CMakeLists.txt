find_package(assimp REQUIRED)
find_package(TBB REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(GDAL REQUIRED)
find_package(TIFF 4.5 REQUIRED COMPONENTS CXX)
find_package(tinyexr REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

# Everything that works without a display. It uses no Qt.
glacis_sources(sources core import export render vehicle level play)
glacis_sources(gdal_sources import/gdal)
glacis_sources(qt3d_sources render/qt3d)
glacis_sources(ui_sources widgets workspace vehicle/ui level/ui play/ui shell)
list(REMOVE_ITEM sources ${gdal_sources} ${qt3d_sources} ${ui_sources})
add_library(glacis_editor STATIC ${sources})
glacis_target(glacis_editor)
target_link_libraries(glacis_editor PUBLIC glacis_sim glacis_net PRIVATE assimp::assimp TBB::tbb PkgConfig::stb
                      PNG::PNG TIFF::TIFF TIFF::CXX tinyexr::tinyexr meshoptimizer::meshoptimizer PkgConfig::tinygltf
                      ZLIB::ZLIB ICU::uc LibArchive::LibArchive PkgConfig::webp PkgConfig::nettle)
# Pictures that are made with no display are lettered in Inter, which is compiled in from the system's copy.
find_file(GLACIS_FONT NAMES Inter-Medium.otf Inter-Medium.ttf PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES opentype/inter truetype/inter inter REQUIRED)
target_compile_definitions(glacis_editor PRIVATE GLACIS_FONT="${GLACIS_FONT}")
target_precompile_headers(glacis_editor PRIVATE ${glacis_stable_headers} <tbb/parallel_for.h>)

# The only library that links GDAL.
add_library(glacis_gdal STATIC ${gdal_sources})
glacis_target(glacis_gdal)
target_link_libraries(glacis_gdal PUBLIC glacis_editor PRIVATE GDAL::GDAL TIFF::TIFF)

# The only library that links Qt3D.
add_library(glacis_render STATIC ${qt3d_sources})
glacis_target(glacis_render)
target_link_libraries(glacis_render PUBLIC glacis_editor Qt6::Gui PRIVATE Qt6::OpenGL Qt6::3DCore Qt6::3DRender)
target_compile_definitions(glacis_render PUBLIC QT_NO_KEYWORDS)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/shaders/*")
qt_add_resources(glacis_render shaders PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${shaders})

add_library(glacis_ui STATIC ${ui_sources})
glacis_target(glacis_ui)
set_target_properties(glacis_ui PROPERTIES AUTOMOC ON)
target_link_libraries(glacis_ui PUBLIC glacis_render Qt6::Widgets Qt6::Network PRIVATE Qt6::Svg Qt6::Multimedia PkgConfig::sdl)
glacis_optimise_lightly(glacis_ui)
target_precompile_headers(glacis_ui PRIVATE <QtWidgets> ${glacis_stable_headers})

# The icons that the window uses are compiled in from the system's copy of Bootstrap Icons.
find_path(GLACIS_ICON_DIR crop.svg PATHS /usr/share/bootstrap-icons/svg /usr/local/share/bootstrap-icons/svg REQUIRED)
set(icon_list "${PROJECT_SOURCE_DIR}/resources/icons/bootstrap-icons.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${icon_list}")
file(STRINGS "${icon_list}" icons)
list(TRANSFORM icons REPLACE "(.+)" "${GLACIS_ICON_DIR}/\\1.svg")
qt_add_resources(glacis_ui bootstrap_icons PREFIX /icons BASE "${GLACIS_ICON_DIR}" FILES ${icons})
file(GLOB own_resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg" "${PROJECT_SOURCE_DIR}/resources/*.qss"
     "${PROJECT_SOURCE_DIR}/resources/trials/*")
qt_add_resources(glacis_ui own_resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${own_resources})

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/pictures/*.png"
     "${PROJECT_SOURCE_DIR}/docs/example/*")
qt_add_resources(glacis_ui manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
