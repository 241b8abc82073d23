find_package(OpenCL REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CURL REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_library(CSV csv REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)

# The kernels are one program, in this order: each file uses only those before it.
set(kernels
  base/layers.h base/columns.h base/statistics.h base/layout.h
  base/lanes.cl base/work.cl base/arithmetic.cl base/tally.cl base/torus.cl
  base/pools.cl base/claims.cl base/bins.cl base/sorting.cl base/tiles.cl base/marks.cl
  base/landmarks.cl
  rules/ground.cl rules/genes.cl rules/castes.cl rules/bodies.cl rules/binning.cl rules/noticing.cl
  rules/contact.cl rules/neighbours.cl rules/movement.cl rules/diffusion.cl rules/smell.cl rules/sight.cl
  rules/trails.cl rules/looking.cl rules/moods.cl rules/walls.cl rules/senses.cl rules/laying.cl
  rules/arriving.cl rules/steering.cl rules/forager.cl rules/meals.cl rules/plants.cl
  rules/animals.cl rules/settling.cl rules/life.cl rules/alarm.cl rules/sites.cl rules/births.cl rules/fused.cl
  minds/instincts.cl minds/garden.cl minds/memory.cl minds/paths.cl minds/tasks.cl
  minds/planner.cl
  io/placing.cl io/payments.cl io/brushes.cl io/gates.cl io/audit.cl io/survey.cl io/saving.cl io/pictures.cl)
list(TRANSFORM kernels PREPEND ${PROJECT_SOURCE_DIR}/kernels/)
file(GLOB builtin_scenarios CONFIGURE_DEPENDS scenario/builtin/*.toml)

formicary_library(compute compute formicary_common OpenCL::OpenCL ${CMAKE_DL_LIBS})
formicary_library(scenario scenario formicary_common tomlplusplus::tomlplusplus)
formicary_embed(formicary_scenario builtin_scenario_files ${builtin_scenarios})
formicary_library(sim sim formicary_compute formicary_scenario)
formicary_embed(formicary_sim kernel_files ${kernels})
formicary_library(game game formicary_sim)
formicary_library(stream stream formicary_game)
formicary_library(bots bots formicary_client)
formicary_library(store store formicary_game SQLite::SQLite3 ZLIB::ZLIB PkgConfig::sodium)
formicary_library(host host formicary_bots formicary_stream formicary_store spdlog::spdlog Boost::json)
formicary_library(admin admin formicary_host ICU::i18n ICU::uc CURL::libcurl)
formicary_library(net net formicary_admin PkgConfig::prometheus)
formicary_library(lab lab formicary_host ${CSV})
formicary_embed(formicary_lab figure_font_files ${TEXT_FONT})
formicary_library(cli cli formicary_net formicary_lab CLI11::CLI11)

add_executable(formicary cli/main.cpp)
formicary_target(formicary)
target_link_libraries(formicary PRIVATE formicary_cli)
