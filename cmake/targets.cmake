# What every target of ours has in common.

function(formicary_target target)
  # Fused multiply-adds would let parameter conversion differ between machines.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    -Wno-sign-conversion -Wno-missing-field-initializers -ffp-contract=off
    $<$<BOOL:${FORMICARY_WARNINGS_AS_ERRORS}>:-Werror>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/server)
endfunction()

# formicary_library(NAME FOLDER LIBRARIES...): the .cpp files of a folder, as formicary_NAME.
function(formicary_library name folder)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|^web/")
  add_library(formicary_${name} STATIC ${sources})
  formicary_target(formicary_${name})
  target_link_libraries(formicary_${name} PUBLIC ${ARGN})
endfunction()

# formicary_embed(TARGET FUNCTION FILES...): defines `std::span<const EmbeddedFile> FUNCTION()`.
function(formicary_embed target function)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DOUTPUT=${output} "-DFILES=${ARGN}" -P ${script}
    DEPENDS ${script} ${ARGN} VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

find_file(TEXT_FONT Inter-Medium.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)

function(formicary_embed_fonts_and_shaders target)
  find_file(ICON_FONT fontawesome-webfont.ttf PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/font-awesome fontawesome NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/viewer/render/shaders/*)
  formicary_embed(${target} font_files ${TEXT_FONT} ${ICON_FONT})
  formicary_embed(${target} shader_files ${shaders})
endfunction()
