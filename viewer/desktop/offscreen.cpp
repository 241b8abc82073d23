#include "viewer/desktop/offscreen.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "common/channel.hpp"
#include "common/units.hpp"

namespace formicary::viewer {
namespace {

constexpr float settling_seconds = 10;  // long enough for anything that glides to arrive
constexpr int camera_settling_steps = 16;

/// It lasts as long as the process.
void open_context(int width, int height) {
  EGLDisplay display =
      eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  const std::array<EGLint, 11> wishes = {EGL_SURFACE_TYPE,
                                         EGL_PBUFFER_BIT,
                                         EGL_RENDERABLE_TYPE,
                                         EGL_OPENGL_BIT,
                                         EGL_RED_SIZE,
                                         8,
                                         EGL_GREEN_SIZE,
                                         8,
                                         EGL_BLUE_SIZE,
                                         8,
                                         EGL_NONE};
  const std::array<EGLint, 5> size = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
  const std::array<EGLint, 5> version = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                         EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  if (eglInitialize(display, nullptr, nullptr) == EGL_TRUE &&
      eglBindAPI(EGL_OPENGL_API) == EGL_TRUE &&
      eglChooseConfig(display, wishes.data(), &config, 1, &configs) == EGL_TRUE && configs == 1) {
    EGLSurface surface = eglCreatePbufferSurface(display, config, size.data());
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
    if (surface != EGL_NO_SURFACE && context != EGL_NO_CONTEXT &&
        eglMakeCurrent(display, surface, surface, context) == EGL_TRUE)
      return;
  }
  throw std::runtime_error(
      "EGL offers no OpenGL 3.3 without a display. Install libegl-mesa0 and libgl1-mesa-dri to "
      "draw on the CPU");
}

/// A world from one welcome on.
class Stage {
 public:
  Stage(const v1::Welcome& welcome, Vec size, const InitialView& view) : mirror_(welcome) {
    camera_.fit(mirror_.extent(), size);
    if (view.place) camera_.look_at(*view.place, view.cells_across);
    camera_.set_tilt(view.tilt);
  }

  v1::View view() { return view_for(context()); }

  void draw(const v1::Snapshot& snapshot, Renderers& renderers) {
    mirror_.apply(snapshot);
    motion_.aim(mirror_.extent(), mirror_.creatures(), mirror_.is_crowded());
    motion_.advance(mirror_.extent(), settling_seconds);
    RenderContext render = context();
    if (mirror_.snapshots() == 1) {
      renderers.ground.forget();
      renderers.ground.draw(render);  // which gives the camera the relief
      for (int step = 0; step < camera_settling_steps; step++) camera_.advance(settling_seconds);
    }
    clear_surface(static_cast<int>(camera_.window().x), static_cast<int>(camera_.window().y));
    draw_scene(render, renderers);
  }

 private:
  RenderContext context() {
    const double seconds = static_cast<double>(mirror_.tick()) / ticks_per_second;
    RenderContext render{
        .mirror = mirror_,
        .motion = motion_,
        .camera = camera_,
        .scents = shown_scents(mirror_.world(), scent_switches(mirror_.world(), {})),
        .seconds = static_cast<float>(std::fmod(seconds, animation_period_seconds))};
    render.light.ease_toward(mirror_.statistics().sky(), HUGE_VALF);
    return render;
  }

  Mirror mirror_;
  Motion motion_;
  Camera camera_;
};

}  // namespace

void draw_offscreen(int width, int height, const InitialView& view) {
  const Channel parent = Channel::from_parent();
  open_context(width, height);
  Renderers renderers;
  std::optional<Stage> stage;
  parent.send("");
  while (const std::optional<std::string> bytes = parent.receive()) {
    v1::ServerMessage message;
    if (!message.ParseFromString(*bytes))
      throw std::runtime_error("that is not a server's message");
    if (message.has_welcome()) {
      const Vec size{static_cast<float>(width), static_cast<float>(height)};
      parent.send(stage.emplace(message.welcome(), size, view).view().SerializeAsString());
      continue;
    }
    if (!stage) throw std::runtime_error("a snapshot has come before any welcome");
    stage->draw(message.snapshot(), renderers);
    const RgbImage image = read_surface(width, height);
    parent.send({reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size()});
  }
}

}  // namespace formicary::viewer
