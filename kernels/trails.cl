// How a batch of ants reads and lays trails. The layers that can be painted all have one shape.

#define HALF_DIAGONAL 46341  // cos 45 degrees, as a share

typedef struct {
  Vectors place, unit;
  Vectors ahead, left, right;  // offsets of the three places that each ant smells
  int8 owner, heading, crowd, clearance;
  int8 by_wall;  // true where an antenna may reach a wall
} Antennae;

// Lanes that are not `alive` smell the corner of the world, harmlessly.
Antennae antennae_of(constant World* world, constant Species* species, global const uchar* terrain,
                     global const Batch* ants, int8 alive) {
  Antennae antennae;
  antennae.place = (Vectors){ants->x & alive, ants->y & alive};
  antennae.heading = ants->heading & alive;
  antennae.owner = (colonies_of(ants) - 1) & alive;
  antennae.crowd = ants->crowd & alive;
  antennae.unit = unit_vectors(antennae.heading);
  const Vectors ahead = short_vectors(antennae.unit, (int8)(species->antenna_reach / 16));
  const Vectors slant =
      short_vectors(antennae.unit, (int8)(scaled(species->antenna_reach, HALF_DIAGONAL) / 16));
  antennae.ahead = (Vectors){ahead.x * 16, ahead.y * 16};
  antennae.left = (Vectors){(slant.x + slant.y) * 16, (slant.y - slant.x) * 16};
  antennae.right = (Vectors){(slant.x - slant.y) * 16, (slant.y + slant.x) * 16};
  antennae.clearance = clearance8(world, terrain, antennae.place);
  antennae.by_wall = alive & (antennae.clearance * CELL < species->antenna_reach);
  return antennae;
}

int8 trail_entries(constant World* world, int8 owner, int8 layer, Vectors place) {
  constant Layer* shape = &world->layers[LAYER_HOME];
  const int8 plane = layer * shape->owners + owner;
  return (plane * shape->tiles_y + (place.y >> (CELL_BITS + TILE_BITS))) * shape->tiles_x +
         (place.x >> (CELL_BITS + TILE_BITS));
}

int8 trail_samples(Vectors place) {
  return (place.y >> CELL_BITS & (TILE - 1)) * TILE + (place.x >> CELL_BITS & (TILE - 1));
}

// Where a trail's samples are stored. They are fetched, so it pays to do something else before
// reading them.
uint8 trail_addresses(constant World* world, SCENT_BUFFERS, int8 owner, int8 layer, Vectors place) {
  const uint8 entry = as_uint8(trail_entries(world, owner, layer, place));
  const Lanes address = {GATHER8(directory, entry) * TILE_SAMPLES + trail_samples(place)};
  for (uint lane = 0; lane < BATCH; lane++) FETCH(scent + (uint)address.lane[lane]);
  return as_uint8(address.all);
}

// The addresses of one layer under the three antennae.
typedef struct {
  uint8 ahead, left, right;
} Feelers;

INLINE Feelers feelers_in(constant World* world, SCENT_BUFFERS, const Antennae* antennae,
                          int8 layer) {
#define UNDER(offset)                                   \
  trail_addresses(world, SCENT, antennae->owner, layer, \
                  wrapped_places(world, sum8(antennae->place, antennae->offset)))
  return (Feelers){UNDER(ahead), UNDER(left), UNDER(right)};
#undef UNDER
}

// Nothing is smelt through a wall.
INLINE Vectors feel(constant World* world, global const uchar* terrain, global const int* scent,
                    const Antennae* antennae, uint8 address, Vectors offset) {
  Lanes words = {GATHER8(scent, address)};
  EACH_LANE (lane, antennae->by_wall & (words.all != 0)) {
    if (!clear_line(world, terrain, lane_of(antennae->place, lane), lane_of(offset, lane),
                    GROUND_ROCK))
      words.lane[lane] = 0;
  }
  return unpacked8(words.all);
}

typedef struct {
  int8 turn;
  int8 trust;  // a share: 0 for no trail, a half for one of strength `faint`
} Trails;

// Rule: turn along the trail and, unless in a throng, toward its stronger side. Direction alone
// would let an ant drift off the trail.
INLINE Trails read_trails(constant World* world, constant Species* species,
                          global const uchar* terrain, global const int* scent,
                          const Antennae* antennae, const Feelers* feelers, int8 faint) {
  const Vectors left = feel(world, terrain, scent, antennae, feelers->left, antennae->left);
  const Vectors right = feel(world, terrain, scent, antennae, feelers->right, antennae->right);
  const Vectors sum = sum8(sum8(left, right),
                           feel(world, terrain, scent, antennae, feelers->ahead, antennae->ahead));
  const int8 strength = rough_length8(sum), on_left = rough_length8(left),
             on_right = rough_length8(right);
  const int8 lean = signed_quotient8((on_right - on_left) * RADIAN, on_right + on_left + 1);
  const int8 elbow_room =
      clamp(species->throng + 1 - antennae->crowd, (int8)0, (int8)species->throng);
  return (Trails){signed_angle8(bearing8(sum) - antennae->heading) +
                      scaled8(lean, elbow_room * (species->centring / species->throng)),
                  quotient8(strength, 256, strength + faint) * 256};
}

// Rule: a searcher lays home scent and a laden ant food scent, pointing back the way it came, as
// strongly as its stock allows. `address` is that of the sample under each ant, in its `layer`.
// Writes a mark for each lane.
INLINE void lay_trails(constant World* world, constant Species* species, global const int* scent,
                       ASKING_BUFFERS, global const Batch* ants, const Antennae* antennae,
                       int8 is_laying, Lanes layer, uint8 address, global Mark* marks) {
  const Lanes entry = {trail_entries(world, antennae->owner, layer.all, antennae->place)};
  const Lanes sample = {trail_samples(antennae->place)};
  const int8 present = rough_length8(unpacked8(GATHER8(scent, address)));
  const int8 amount = deposit8((ants->stock & is_laying) * species->trail_strength >> CELL_BITS,
                               present, antennae->crowd);
  const Lanes value = {packed8(short_vectors(antennae->unit, -amount))};
  for (uint lane = 0; lane < BATCH; lane++)
    marks[lane] = (Mark){(uint)entry.lane[lane], (uint)sample.lane[lane], value.lane[lane]};
  EACH_LANE (lane, (address < TILE_SAMPLES) & (value.all != 0)) {
    const int2 tile = cell_of(lane_of(antennae->place, lane)) >> TILE_BITS;
    ask_for_tile(world, ASKING,
                 (Slot){layer.lane[lane], ((Lanes){antennae->owner}).lane[lane], tile.x, tile.y});
  }
}
