find_package(benchmark REQUIRED)
find_package(assimp REQUIRED)
find_package(embree ${GLACIS_EMBREE_MAJOR} REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)

glacis_sources(support_sources support)
add_library(glacis_test_support STATIC ${support_sources})
glacis_warnings(glacis_test_support)
target_link_libraries(glacis_test_support PUBLIC glacis_editor Qt6::Test TBB::tbb)
target_compile_definitions(glacis_test_support PUBLIC QT_NO_KEYWORDS PRIVATE
    GLACIS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLACIS_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Each NameTest.cpp holds the class NameTest, and is one test to CTest.
function(glacis_test_program program leak_options)
    add_executable(${program} ${ARGN})
    glacis_warnings(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE glacis_test_support)
    target_precompile_headers(${program} PRIVATE <QTest> <QTemporaryDir> <filesystem> <variant> <fmt/format.h>
                              <glm/glm.hpp> <nlohmann/json.hpp> <tl/expected.hpp>)
    add_dependencies(${program} glacis glacis-cli)
    foreach(file IN LISTS ARGN)
        if(file MATCHES "([A-Za-z0-9]+Test)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${program} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 SKIP_REGULAR_EXPRESSION "Totals: 2 passed, 0 failed, [1-9][0-9]* skipped"
                                 ENVIRONMENT "LSAN_OPTIONS=${leak_options}")
        endif()
    endforeach()
endfunction()

glacis_sources(window_sources editor/ui)
glacis_sources(plain_sources sim editor app)
list(REMOVE_ITEM plain_sources ${window_sources})
glacis_test_program(glacis-tests detect_leaks=1 main.cpp IncludesTest.cpp ManualTest.cpp fuzz/FoundFaultsTest.cpp
                    fuzz/Readers.cpp ${plain_sources})
target_link_libraries(glacis-tests PRIVATE Qt6::Gui)
# A program that is built against the package would need the sanitizers too.
set_tests_properties(PackageTest PROPERTIES DISABLED ${GLACIS_SANITIZE})
# Mesa's driver leaks a little and is unloaded before the report, where no suppression can name it.
glacis_test_program(glacis-window-tests detect_leaks=0 ${window_sources})
target_link_libraries(glacis-window-tests PRIVATE glacis_ui)

add_library(glacis-failing-disk MODULE faults/FailingDisk.cpp)
glacis_warnings(glacis-failing-disk)
set_target_properties(glacis-failing-disk PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Only the fuzz preset can link it. It is always declared, so that the lint sees it.
add_executable(glacis-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/Readers.cpp)
target_link_libraries(glacis-fuzz PRIVATE glacis_editor)
target_link_options(glacis-fuzz PRIVATE -fsanitize=fuzzer)

glacis_sources(bench_sources bench)
add_executable(glacis-bench ${bench_sources})
glacis_warnings(glacis-bench)
target_link_libraries(glacis-bench PRIVATE glacis_test_support glacis_render assimp::assimp embree PkgConfig::bullet benchmark::benchmark)
target_compile_definitions(glacis-bench PRIVATE GLACIS_EMBREE_MAJOR=${GLACIS_EMBREE_MAJOR})
add_dependencies(glacis-bench glacis glacis-cli)
