# The server, with the browser viewer. It uses an NVIDIA GPU if it is given one, and otherwise the CPU.
# The smaller `--target gpu` has no PoCL, and so cannot use the CPU.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/packages.sh scripts/package scripts/build-web scripts/
RUN scripts/package --prepare server
COPY . .
RUN scripts/package server
# The server's package wants some OpenCL driver. This one is only the file that tells OpenCL of
# NVIDIA's, which NVIDIA's toolkit mounts without that file.
RUN mkdir -p nvidia/DEBIAN nvidia/etc/OpenCL/vendors \
    && echo libnvidia-opencl.so.1 >nvidia/etc/OpenCL/vendors/nvidia.icd \
    && printf '%s\n' "Package: formicary-nvidia-icd" "Version: 1" "Architecture: all" "Provides: opencl-icd" \
       "Maintainer: The Formicary project" "Description: names the mounted driver" >nvidia/DEBIAN/control \
    && dpkg-deb --build nvidia build-packages

FROM ${BASE} AS gpu
# Packages of further OpenCL drivers, such as intel-opencl-icd.
ARG DRIVERS=""
COPY deploy/image-excludes /etc/dpkg/dpkg.cfg.d/formicary
COPY --from=build /source/build-packages/*.deb /tmp/
RUN apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends /tmp/*.deb ${DRIVERS} \
    && apt-get clean && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
    && mkdir -m 1777 /data

ENV FORMICARY_DATA=/data \
    FORMICARY_LISTEN=0.0.0.0:2687 \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 2687:2687
WORKDIR /data
VOLUME /data
EXPOSE 2687
# A first start compiles the kernels, and one after a crash runs the journal again.
HEALTHCHECK --start-period=10m --interval=30s --timeout=15s CMD ["formicary", "health"]
ENTRYPOINT ["formicary"]
CMD ["serve"]

FROM gpu AS full
USER 0
RUN apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends pocl-opencl-icd \
    && apt-get clean && rm -rf /var/lib/apt/lists/*
USER 2687:2687
