// Embree as a 2D caster: each wall is an upright quad, and rays fly at height 0.
#include <cmath>
#include <embree4/rtcore.h>

struct Peer {
  RTCDevice device;
  RTCScene scene;
};

extern "C" Peer *peer_new(const double *walls, size_t count) {
  RTCDevice device = rtcNewDevice("threads=1,frequency_level=simd512");
  RTCScene scene = rtcNewScene(device);
  rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
  RTCGeometry quads = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_QUAD);
  auto *vertex = (float *)rtcSetNewGeometryBuffer(quads, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, 4 * count);
  auto *index = (unsigned *)rtcSetNewGeometryBuffer(quads, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT4, 16, count);
  for (size_t i = 0; i < 4 * count; i++) {
    const double *end = walls + i / 4 * 4 + (i % 4 == 1 || i % 4 == 2 ? 2 : 0);
    *vertex++ = end[0];
    *vertex++ = end[1];
    *vertex++ = i % 4 < 2 ? -0.5f : 0.5f;
    index[i] = i;
  }
  rtcCommitGeometry(quads);
  rtcAttachGeometry(scene, quads);
  rtcReleaseGeometry(quads);
  rtcCommitScene(scene);
  return new Peer{device, scene};
}

extern "C" void peer_free(Peer *peer) {
  rtcReleaseScene(peer->scene);
  rtcReleaseDevice(peer->device);
  delete peer;
}

// A single ray has the layout of a packet of one.
template <int N, class Cast>
static void fan(bool coherent, const float *pose, const float *cos, const float *sin, size_t count, float *out, Cast cast) {
  RTCIntersectArguments arguments;
  rtcInitIntersectArguments(&arguments);
  arguments.flags = coherent ? RTC_RAY_QUERY_FLAG_COHERENT : RTC_RAY_QUERY_FLAG_INCOHERENT;
  arguments.feature_mask = RTC_FEATURE_FLAG_QUAD;
  alignas(64) int valid[N];
  alignas(64) RTCRayHitNt<N> packet = {};
  for (int j = 0; j < N; j++) {
    valid[j] = packet.ray.mask[j] = -1;
    packet.ray.org_x[j] = pose[0];
    packet.ray.org_y[j] = pose[1];
  }
  for (size_t i = 0; i < count; i += N) {
    // Only the last packet can be short.
    for (size_t j = count - i; j < N; j++) valid[j] = 0;
    for (int j = 0; j < N; j++) {
      packet.ray.dir_x[j] = cos[i + j] * pose[2] - sin[i + j] * pose[3];
      packet.ray.dir_y[j] = cos[i + j] * pose[3] + sin[i + j] * pose[2];
      packet.ray.tfar[j] = INFINITY;
      packet.hit.geomID[j] = RTC_INVALID_GEOMETRY_ID;
    }
    cast(valid, &packet, &arguments);
    for (int j = 0; j < N; j++) out[i + j] = packet.ray.tfar[j];
  }
}

extern "C" void peer_fan(Peer *peer, unsigned width, bool coherent, const float *pose, const float *cos, const float *sin,
                         size_t count, float *out) {
  RTCScene s = peer->scene;
  if (width == 1) fan<1>(coherent, pose, cos, sin, count, out, [s](int *, void *p, auto a) { rtcIntersect1(s, (RTCRayHit *)p, a); });
  if (width == 4) fan<4>(coherent, pose, cos, sin, count, out, [s](int *v, void *p, auto a) { rtcIntersect4(v, s, (RTCRayHit4 *)p, a); });
  if (width == 8) fan<8>(coherent, pose, cos, sin, count, out, [s](int *v, void *p, auto a) { rtcIntersect8(v, s, (RTCRayHit8 *)p, a); });
  if (width == 16) fan<16>(coherent, pose, cos, sin, count, out, [s](int *v, void *p, auto a) { rtcIntersect16(v, s, (RTCRayHit16 *)p, a); });
}

// Shadow rays from a light to a run of pixels in one row. `lit` gets 1 for each that the light reaches.
template <int N, class Cast>
static void row(const float *light, const float *first, size_t count, float *lit, Cast cast) {
  RTCOccludedArguments arguments;
  rtcInitOccludedArguments(&arguments);
  arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
  arguments.feature_mask = RTC_FEATURE_FLAG_QUAD;
  alignas(64) int valid[N];
  alignas(64) RTCRayNt<N> packet = {};
  for (int j = 0; j < N; j++) {
    valid[j] = packet.mask[j] = -1;
    packet.org_x[j] = light[0];
    packet.org_y[j] = light[1];
    packet.dir_y[j] = first[1] - light[1];
  }
  for (size_t i = 0; i < count; i += N) {
    for (size_t j = count - i; j < N; j++) valid[j] = 0;
    for (int j = 0; j < N; j++) {
      packet.dir_x[j] = first[0] + float(i + j) - light[0];
      packet.tfar[j] = 1;
    }
    cast(valid, &packet, &arguments);
    for (int j = 0; j < N; j++) lit[i + j] = packet.tfar[j] > 0;
  }
}

extern "C" void peer_shadows(Peer *peer, unsigned width, const float *light, const float *first, size_t count, float *lit) {
  RTCScene s = peer->scene;
  if (width == 4) row<4>(light, first, count, lit, [s](int *v, void *p, auto a) { rtcOccluded4(v, s, (RTCRay4 *)p, a); });
  if (width == 8) row<8>(light, first, count, lit, [s](int *v, void *p, auto a) { rtcOccluded8(v, s, (RTCRay8 *)p, a); });
  if (width == 16) row<16>(light, first, count, lit, [s](int *v, void *p, auto a) { rtcOccluded16(v, s, (RTCRay16 *)p, a); });
}
