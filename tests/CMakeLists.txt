find_package(GTest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)

set(FORMICARY_TEST_FOLDERS "*" CACHE STRING "The folders of tests/ to build and run")
option(FORMICARY_SANITIZED "The flags name a sanitizer, whose reports are to fail tests" OFF)

add_library(formicary_faults MODULE faults/shim.cpp)
formicary_target(formicary_faults)
set_target_properties(formicary_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The linker that PoCL starts is preloaded with it too, and has no sanitizer's runtime.
target_compile_options(formicary_faults PRIVATE -fno-sanitize=all)
target_link_options(formicary_faults PRIVATE -fno-sanitize=all)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
if(NOT FORMICARY_VIEWER)
  list(FILTER support EXCLUDE REGEX "viewer[^/]*$")
endif()
add_library(formicary_test_support STATIC ${support})
formicary_target(formicary_test_support)
target_link_libraries(formicary_test_support PUBLIC formicary_cli
  $<TARGET_NAME_IF_EXISTS:formicary_viewer> GTest::gmock_main ${RAPIDCHECK})
# Tests spend their time in kernels and servers, and compile far sooner like this.
target_compile_options(formicary_test_support PUBLIC -O0)
target_precompile_headers(formicary_test_support PRIVATE <gmock/gmock.h> <fmt/format.h> <filesystem>
  <formicary/v1/protocol.pb.h> <formicary/v1/save.pb.h>)

# formicary_test_program(NAME [EXCLUDE_FROM_ALL] SOURCES...)
function(formicary_test_program name)
  add_executable(${name} ${ARGN})
  formicary_target(${name})
  target_link_libraries(${name} PRIVATE formicary_test_support)
  target_precompile_headers(${name} REUSE_FROM formicary_test_support)
  add_dependencies(${name} formicary formicary_faults)
endfunction()

list(TRANSFORM FORMICARY_TEST_FOLDERS APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${patterns})
formicary_test_program(formicary_tests ${tests})
if(FORMICARY_VIEWER)
  add_dependencies(formicary_tests formicary-viewer)
  # For support/viewer_faults.cpp.
  foreach(symbol _ZN5ImGui7ItemAddERK6ImRectjPS1_i _ZN5ImGui17RenderTextClippedERK6ImVec2S2_PKcS4_PS1_S2_PK6ImRect)
    target_link_options(formicary_tests PRIVATE LINKER:--wrap=${symbol},--undefined=__wrap_${symbol})
  endforeach()
  add_library(formicary_no_unloading OBJECT EXCLUDE_FROM_ALL faults/no_unloading.cpp)
  if(FORMICARY_SANITIZED)
    target_link_libraries(formicary-viewer PRIVATE formicary_no_unloading)
    target_link_libraries(formicary_tests PRIVATE formicary_no_unloading)
  endif()
endif()

# These are built and run by hand.
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
formicary_test_program(formicary_benchmarks EXCLUDE_FROM_ALL ${benchmarks})
formicary_test_program(formicary_make_save EXCLUDE_FROM_ALL saves/make_save.cpp)

# A server looks for the browser viewer beside its own bin/, and scripts/build-web puts it in build/.
if(NOT PROJECT_BINARY_DIR STREQUAL ${PROJECT_SOURCE_DIR}/build)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/share ${PROJECT_BINARY_DIR}/share SYMBOLIC)
endif()

configure_file(list_tests.cmake.in list_tests.cmake @ONLY)
set_directory_properties(PROPERTIES TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/list_tests.cmake)
