// OpenGL objects with owners. Everything drawn stays within what OpenGL ES 3.0 has.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

#include <string>
#include <string_view>

namespace formicary::viewer {

#ifdef __EMSCRIPTEN__
constexpr const char* glsl_version = "#version 300 es";
#else
constexpr const char* glsl_version = "#version 330 core";
#endif

/// A texture, buffer or vertex array.
template <void (*Generate)(GLsizei, GLuint*), void (*Delete)(GLsizei, const GLuint*)>
class GlObject {
 public:
  GlObject() { Generate(1, &name_); }
  ~GlObject() { Delete(1, &name_); }
  GlObject(const GlObject&) = delete;
  GlObject& operator=(const GlObject&) = delete;

  GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Texture = GlObject<glGenTextures, glDeleteTextures>;
using VertexBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using VertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

class Shader {
 public:
  /// From the embedded NAME.vert and NAME.frag, after common.glsl and any `#define` lines.
  explicit Shader(const std::string& name, std::string_view definitions = "");
  ~Shader();
  Shader(const Shader&) = delete;
  Shader& operator=(const Shader&) = delete;

  void use() const { glUseProgram(program_); }
  GLint uniform(const char* name) const { return glGetUniformLocation(program_, name); }

 private:
  GLuint program_;
};

}  // namespace formicary::viewer
