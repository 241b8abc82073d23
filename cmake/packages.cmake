# What `cmake --install` installs, and the two Debian packages that CPack makes of it.

include(GNUInstallDirs)
set(deploy ${PROJECT_SOURCE_DIR}/deploy)

if(FORMICARY_SERVER)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
  list(APPEND CPACK_COMPONENTS_ALL server)
  set(docs ${CMAKE_INSTALL_DATADIR}/doc/formicary-server)
  install(TARGETS formicary)
  # From scripts/build-web.
  install(DIRECTORY build/share/formicary/web DESTINATION share/formicary OPTIONAL)
  install(DIRECTORY docs/ DESTINATION ${docs} PATTERN scenes EXCLUDE)
  # It is compiled in, for plots.
  install(FILES /usr/share/doc/fonts-inter/copyright DESTINATION ${docs} RENAME copyright.fonts-inter
    OPTIONAL)
  install(FILES ${deploy}/formicary.toml ${deploy}/formicary.service ${deploy}/nginx.conf
    ${deploy}/prometheus/alerts.yml ${deploy}/prometheus/prometheus.yml DESTINATION ${docs}/examples)
  # These name /usr/bin and /etc, so they are right only in the package.
  install(FILES ${deploy}/formicary.service DESTINATION /lib/systemd/system EXCLUDE_FROM_ALL)
  install(FILES ${deploy}/formicary.toml DESTINATION /etc/formicary EXCLUDE_FROM_ALL)
endif()

if(FORMICARY_VIEWER)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME viewer)
  list(APPEND CPACK_COMPONENTS_ALL viewer)
  set(docs ${CMAKE_INSTALL_DATADIR}/doc/formicary-viewer)
  install(TARGETS formicary-viewer)
  install(FILES docs/viewer.md DESTINATION ${docs})
  install(FILES ${deploy}/desktop/formicary-viewer.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${deploy}/desktop/formicary-viewer.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  # These are compiled in, so their licences go with the program.
  foreach(package fonts-inter fonts-font-awesome libimgui-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}
      RENAME copyright.${package} OPTIONAL)
  endforeach()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Formicary project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "worlds of rival ant colonies, prey and predators")
set(CPACK_STRIP_FILES ON)
# Unless CPACK_COMPONENTS_ALL names it, a lone component loses its name and all the settings below.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, which simulates in OpenCL on a GPU or the CPU.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "adduser, ca-certificates, pocl-opencl-icd | opencl-icd")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "ffmpeg, formicary-viewer")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${deploy}/debian/conffiles ${deploy}/debian/postinst
  ${deploy}/debian/prerm)

set(CPACK_DEBIAN_VIEWER_DESCRIPTION "The window for watching, commanding and playing in them.")
# GLFW opens libGL only when it runs.
set(CPACK_DEBIAN_VIEWER_PACKAGE_DEPENDS "libgl1")
set(CPACK_DEBIAN_VIEWER_PACKAGE_RECOMMENDS "ca-certificates")

include(CPack)
