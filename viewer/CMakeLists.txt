set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
find_package(glfw3 REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(viewer_extras REQUIRED IMPORTED_TARGET pangocairo qrcodegen)

formicary_library(viewer . formicary_client PkgConfig::imgui PkgConfig::viewer_extras
  glfw OpenGL::OpenGL OpenGL::EGL tomlplusplus::tomlplusplus ${CMAKE_DL_LIBS})
formicary_embed_fonts_and_shaders(formicary_viewer)

add_executable(formicary-viewer desktop/main.cpp)
formicary_target(formicary-viewer)
target_link_libraries(formicary-viewer PRIVATE formicary_viewer CLI11::CLI11)
