find_package(benchmark REQUIRED)
find_package(assimp REQUIRED)
find_package(embree ${GLACIS_EMBREE_MAJOR} REQUIRED)
find_package(TBB REQUIRED)
find_package(TIFF REQUIRED)
find_package(LibArchive REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)

glacis_sources(support_sources support)
add_library(glacis_test_support STATIC ${support_sources})
glacis_target(glacis_test_support)
glacis_optimise_lightly(glacis_test_support)
target_link_libraries(glacis_test_support PUBLIC glacis_editor Qt6::Test TBB::tbb)
target_compile_definitions(glacis_test_support PUBLIC QT_NO_KEYWORDS PRIVATE
    GLACIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLACIS_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Each NameTest.cpp holds the class NameTest. CTest asks the program for their functions, and runs each as a test.
function(glacis_test_program program leak_options)
    add_executable(${program} ${ARGN})
    glacis_target(${program})
    glacis_optimise_lightly(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE glacis_test_support)
    target_precompile_headers(${program} PRIVATE ${glacis_stable_headers} support/Testing.h)
    add_dependencies(${program} glacis glacis-cli glacis_library glacis_samples)
    configure_file(support/ListTests.cmake.in ${program}.cmake @ONLY)
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.cmake")
endfunction()

glacis_sources(window_sources editor/shell)
glacis_sources(plain_sources sim editor app)
file(GLOB top_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM plain_sources ${window_sources})
glacis_test_program(glacis-tests detect_leaks=1 ${top_sources} ${plain_sources} fuzz/FoundFaultsTest.cpp fuzz/Readers.cpp)
target_link_libraries(glacis-tests PRIVATE Qt6::Gui TIFF::TIFF LibArchive::LibArchive meshoptimizer::meshoptimizer PkgConfig::webp)
# Mesa's driver leaks a little and is unloaded before the report, where no suppression can name it.
glacis_test_program(glacis-window-tests detect_leaks=0 ${window_sources})
target_link_libraries(glacis-window-tests PRIVATE glacis_ui)

add_library(glacis-failing-disk MODULE faults/FailingDisk.cpp)
glacis_target(glacis-failing-disk)
set_target_properties(glacis-failing-disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Only the fuzz preset can link it. It is always declared, so that the lint sees it.
add_executable(glacis-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/Readers.cpp)
target_link_libraries(glacis-fuzz PRIVATE glacis_editor)
target_link_options(glacis-fuzz PRIVATE -fsanitize=fuzzer)

glacis_sources(bench_sources bench)
add_executable(glacis-bench EXCLUDE_FROM_ALL ${bench_sources})
glacis_target(glacis-bench)
target_link_libraries(glacis-bench PRIVATE glacis_test_support glacis_render assimp::assimp embree PkgConfig::bullet benchmark::benchmark)
target_compile_definitions(glacis-bench PRIVATE GLACIS_EMBREE_MAJOR=${GLACIS_EMBREE_MAJOR})
# So that Qt finds its glXGetProcAddress, which counts the draw calls.
set_target_properties(glacis-bench PROPERTIES ENABLE_EXPORTS ON)
add_dependencies(glacis-bench glacis glacis-cli)
