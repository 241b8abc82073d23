find_package(GTest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(faults|fuzz)/")
add_executable(formicary_tests ${sources})
formicary_target(formicary_tests)
target_link_libraries(formicary_tests PRIVATE formicary_cli formicary_viewer
  GTest::gmock_main ${RAPIDCHECK})

# Tests spend their time in kernels and servers, and compile far sooner like this.
target_compile_options(formicary_tests PRIVATE -O0)
target_precompile_headers(formicary_tests PRIVATE <gmock/gmock.h> <fmt/format.h> <filesystem>
  <formicary/v1/protocol.pb.h> <formicary/v1/save.pb.h>)

add_library(formicary_faults MODULE faults/shim.cpp)
formicary_target(formicary_faults)
set_target_properties(formicary_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(formicary_tests formicary formicary-viewer formicary_faults)

# One process for each group, as each must load the kernels. A group is a prefix of suite names;
# the first takes whatever the others leave, but for Measure and MakeSave, which are run by hand.
set(groups Experiment Rule Recovery Keeping Joining Deploying Game Net Program Window)
list(JOIN groups "*:" others)
add_test(NAME Unit COMMAND formicary_tests --gtest_filter=-${others}*:Measure*:MakeSave*)
foreach(group IN LISTS groups)
  add_test(NAME ${group} COMMAND formicary_tests --gtest_filter=${group}*)
endforeach()
# Long runs of small worlds are quickest on the device of PoCL's that has no threads of its own.
set_tests_properties(Experiment PROPERTIES ENVIRONMENT POCL_DEVICES=basic)
add_test(NAME Python COMMAND tests/python/run ${PROJECT_BINARY_DIR} tests/python)
add_test(NAME Browser COMMAND tests/python/run ${PROJECT_BINARY_DIR} tests/browser)
# Both draw on the CPU, and would starve each other.
set_tests_properties(Browser Window PROPERTIES RESOURCE_LOCK drawing COST 1000)
# The long groups start early, so that both cores are busy to the end.
set_tests_properties(Experiment Rule Python Recovery PROPERTIES COST 500)
set_tests_properties(Unit Python Browser ${groups} PROPERTIES TIMEOUT 900 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
