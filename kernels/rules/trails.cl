// How a batch of ants reads and lays trails.

#define HALF_DIAGONAL 46341  // cos 45 degrees, as a share

typedef struct {
  Vectors place, unit;
  Vectors ahead, left, right;  // offsets of the three places that each ant smells
  Int owner, heading, crowd, clearance;
  Truth is_ahead_hidden, is_left_hidden, is_right_hidden;
} Antennae;

// Nothing is smelt through a wall.
INLINE Truth is_hidden(constant World* world, global const uchar* terrain, Vectors place,
                       Truth is_by_a_wall, Vectors offset) {
  Int hidden = 0;
  EACH_LANE (lane, is_by_a_wall) {
    if (!clear_line(world, terrain, vector_of(place, lane), vector_of(offset, lane), GROUND_ROCK))
      hidden = with_lane(hidden, lane, 1);
  }
  return hidden != 0;
}

// Lanes that are not alive smell the corner of the world, harmlessly.
INLINE Antennae antennae_of(constant World* world, constant Species* species,
                            global const uchar* terrain, global const Batch* ants, Truth is_alive) {
  Antennae antennae;
  antennae.place = places_of(ants, is_alive);
  antennae.heading = is_alive ? ants->heading : 0;
  antennae.owner = is_alive ? colonies_of(ants) - 1 : 0;
  antennae.crowd = is_alive ? ants->crowd : 0;
  antennae.unit = unit_vectors(antennae.heading);
  const Vectors ahead = short_vectors(antennae.unit, (Int)(species->antenna_reach / 16));
  const Vectors slant =
      short_vectors(antennae.unit, (Int)(scaled(species->antenna_reach, HALF_DIAGONAL) / 16));
  antennae.ahead = (Vectors){ahead.x * 16, ahead.y * 16};
  antennae.left = (Vectors){(slant.x + slant.y) * 16, (slant.y - slant.x) * 16};
  antennae.right = (Vectors){(slant.x - slant.y) * 16, (slant.y + slant.x) * 16};
  antennae.clearance = clearances(world, terrain, antennae.place);
  const Truth is_by_a_wall = is_alive && antennae.clearance * CELL < species->antenna_reach;
  antennae.is_ahead_hidden =
      is_hidden(world, terrain, antennae.place, is_by_a_wall, antennae.ahead);
  antennae.is_left_hidden = is_hidden(world, terrain, antennae.place, is_by_a_wall, antennae.left);
  antennae.is_right_hidden =
      is_hidden(world, terrain, antennae.place, is_by_a_wall, antennae.right);
  return antennae;
}

// The layers that can be painted come first and all have one shape, so lanes may be in different
// ones. The samples are fetched, so it pays to do something else before reading them.
INLINE Samples trail_samples(constant World* world, SCENT_BUFFERS, Int owner, Int layer,
                             Vectors place) {
  constant Layer* shape = &world->layers[LAYER_HOME];
  const Samples samples =
      samples_at(directory, shape, layer * shape->owners + owner, cells_of(place));
  FETCH_EACH(scent, samples.address);
  return samples;
}

// Ants are sorted from left to right, so later ones will want the tiles to the right of these.
INLINE void fetch_next_tiles(SCENT_BUFFERS, Samples samples) {
  const Uint page = as_Uint(GATHER(directory + 1, as_Uint(samples.entry)));
  FETCH_EACH(scent, page * TILE_SAMPLES + samples.address % TILE_SAMPLES);
}

// Reads a layer that has few tiles.
INLINE Int rare_scent(constant World* world, SCENT_BUFFERS, Int owner, int layer, Vectors place) {
  const Uint address = samples_at(directory, &world->layers[layer], owner, cells_of(place)).address;
  return any_lane(address >= TILE_SAMPLES) ? GATHER(scent, address) : (Int)0;
}

// The addresses of one layer under the three antennae.
typedef struct {
  Uint ahead, left, right;
} Feelers;

INLINE Uint feeler_at(constant World* world, SCENT_BUFFERS, const Antennae* antennae, Int layer,
                      Vectors offset) {
  const Vectors place = wrapped_places(world, sums(antennae->place, offset));
  return trail_samples(world, SCENT, antennae->owner, layer, place).address;
}

INLINE Feelers feelers_in(constant World* world, SCENT_BUFFERS, const Antennae* antennae,
                          Int layer) {
  return (Feelers){feeler_at(world, SCENT, antennae, layer, antennae->ahead),
                   feeler_at(world, SCENT, antennae, layer, antennae->left),
                   feeler_at(world, SCENT, antennae, layer, antennae->right)};
}

INLINE Vectors feel(global const int* scent, Uint address, Truth is_behind_a_wall) {
  const Int word = GATHER(scent, address);
  return unpacked_vectors(is_behind_a_wall ? 0 : word);
}

typedef struct {
  Int turn;
  Int strength;  // under the three antennae together
  Int trust;     // a share: 0 for no trail, a half for one of strength `faint`
} Trail;

// Rule: turn along the trail and, unless in a throng, toward its stronger side. Direction alone
// would let an ant drift off the trail. Where trails meet their scents add up, so each pulls in the
// ratio of their strengths.
INLINE Trail read_trail(constant Species* species, global const int* scent,
                        const Antennae* antennae, Feelers feelers, Int faint, Truth is_reversed) {
  const Vectors left = feel(scent, feelers.left, antennae->is_left_hidden);
  const Vectors right = feel(scent, feelers.right, antennae->is_right_hidden);
  const Vectors ahead = feel(scent, feelers.ahead, antennae->is_ahead_hidden);
  const Vectors sum = sums(sums(left, right), ahead);
  const Int strength = rough_lengths(sum), on_left = rough_lengths(left),
            on_right = rough_lengths(right);
  const Int lean = signed_quotients((on_right - on_left) * RADIAN, on_right + on_left + 1);
  const Int elbow_room = clamp(species->throng + 1 - antennae->crowd, (Int)0, (Int)species->throng);
  const Int way = is_reversed ? opposites(bearings(sum)) : bearings(sum);
  return (Trail){signed_angles(way - antennae->heading) +
                     roughly_scaled(lean, elbow_room * (species->centring / species->throng)),
                 strength, quotients(strength, 256, strength + faint) * 256};
}

// Rule: an ant on keep-out scent leaves by the way that it points, and one that is about to walk
// into it turns back. Returns that way, or nothing.
INLINE Vectors way_out(constant World* world, SCENT_BUFFERS, const Antennae* antennae) {
  const Vectors before = wrapped_places(world, sums(antennae->place, antennae->ahead));
  const Int underfoot = rare_scent(world, SCENT, antennae->owner, LAYER_KEEP_OUT, antennae->place);
  const Int ahead = rare_scent(world, SCENT, antennae->owner, LAYER_KEEP_OUT, before);
  const Vectors way = unpacked_vectors(ahead);
  const Truth is_against = way.x * antennae->unit.x + way.y * antennae->unit.y < 0;
  return unpacked_vectors(underfoot != 0 ? underfoot : (is_against ? ahead : 0));
}
