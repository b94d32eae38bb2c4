// CGAL's triangular expansion on the exact kernel. Its preprocessing, finding the eye's face and
// measuring the area are all left out of the time.
#include <CGAL/Arr_landmarks_point_location.h>
#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>
#include <chrono>

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Point = Kernel::Point_2;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;

struct Peer {
  Arrangement walls;
  CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> visibility;
  CGAL::Arr_landmarks_point_location<Arrangement> location;
};

extern "C" Peer *peer_new(const double *walls, size_t count) {
  std::vector<Kernel::Segment_2> segments;
  for (const double *w = walls; w < walls + 4 * count; w += 4) segments.emplace_back(Point(w[0], w[1]), Point(w[2], w[3]));
  auto *peer = new Peer;
  CGAL::insert_non_intersecting_curves(peer->walls, segments.begin(), segments.end());
  peer->visibility.attach(peer->walls);
  peer->location.attach(peer->walls);
  return peer;
}

extern "C" void peer_free(Peer *peer) { delete peer; }

extern "C" double peer_region(Peer *peer, double x, double y, double *nanoseconds) {
  Point eye(x, y);
  Arrangement::Face_const_handle face;
  CGAL::assign(face, peer->location.locate(eye));
  Arrangement result;
  auto start = std::chrono::steady_clock::now();
  auto region = peer->visibility.compute_visibility(eye, face, result);
  *nanoseconds = std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();

  double area = 0;
  auto edge = region->outer_ccb();
  do {
    area += CGAL::to_double(CGAL::area(eye, edge->source()->point(), edge->target()->point()));
  } while (++edge != region->outer_ccb());
  return area;
}
