// How a batch of ants reads and lays trails. Home, food and attack layers all have one shape.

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
  antennae.owner = (ants->colony - 1) & alive;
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

int8 trail_entries(constant World* world, const Antennae* antennae, int8 layer, Vectors place) {
  constant Layer* shape = &world->layers[LAYER_HOME];
  const int8 plane = layer * shape->owners + antennae->owner;
  return (plane * shape->tiles_y + (place.y >> (CELL_BITS + TILE_BITS))) * shape->tiles_x +
         (place.x >> (CELL_BITS + TILE_BITS));
}

int8 trail_samples(Vectors place) {
  return (place.y >> CELL_BITS & (TILE - 1)) * TILE + (place.x >> CELL_BITS & (TILE - 1));
}

int8 trail_words(constant World* world, SCENT_BUFFERS, const Antennae* antennae, int8 layer,
                 Vectors place) {
  const uint8 entry = as_uint8(trail_entries(world, antennae, layer, place));
  const uint8 address =
      as_uint8(GATHER8(directory, entry)) * TILE_SAMPLES + as_uint8(trail_samples(place));
  return GATHER8(scent, address);
}

// Nothing is smelt through a wall.
Vectors feel(constant World* world, global const uchar* terrain, SCENT_BUFFERS,
             const Antennae* antennae, int8 layer, Vectors offset) {
  Lanes words = {trail_words(world, SCENT, antennae, layer,
                             wrapped_places(world, sum8(antennae->place, offset)))};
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
Trails read_trails(constant World* world, constant Species* species, global const uchar* terrain,
                   SCENT_BUFFERS, const Antennae* antennae, int8 layer, int8 faint) {
  const Vectors left = feel(world, terrain, SCENT, antennae, layer, antennae->left);
  const Vectors right = feel(world, terrain, SCENT, antennae, layer, antennae->right);
  const Vectors sum =
      sum8(sum8(left, right), feel(world, terrain, SCENT, antennae, layer, antennae->ahead));
  const int8 strength = rough_length8(sum), on_left = rough_length8(left),
             on_right = rough_length8(right);
  const int8 lean = (on_right - on_left) * RADIAN / (on_right + on_left + 1);
  const int8 elbow_room =
      clamp(species->throng + 1 - antennae->crowd, (int8)0, (int8)species->throng);
  return (Trails){signed_angle8(bearing8(sum) - antennae->heading) +
                      scaled8(lean, elbow_room * (species->centring / species->throng)),
                  as_int8(as_uint8(strength * 256) / as_uint8(strength + faint)) * 256};
}

// Rule: a searcher lays home scent and a laden ant food scent, pointing back the way it came, as
// strongly as its stock allows. Writes a mark for each lane.
void lay_trails(constant World* world, constant Species* species, SCENT_BUFFERS, ASKING_BUFFERS,
                global const Batch* ants, const Antennae* antennae, int8 is_laying,
                global Mark* marks) {
  const Lanes layer = {ants->state == TASK_SEARCH ? (int8)LAYER_HOME : (int8)LAYER_FOOD};
  const Lanes entry = {trail_entries(world, antennae, layer.all, antennae->place)};
  const Lanes sample = {trail_samples(antennae->place)};
  const int8 page = GATHER8(directory, entry.all);
  const uint8 address = as_uint8(page) * TILE_SAMPLES + as_uint8(sample.all);
  const int8 present = rough_length8(unpacked8(GATHER8(scent, address)));
  const int8 amount = deposit8((ants->stock & is_laying) * species->trail_strength >> CELL_BITS,
                               present, antennae->crowd);
  const Lanes value = {packed8(short_vectors(antennae->unit, -amount))};
  for (uint lane = 0; lane < BATCH; lane++)
    marks[lane] = (Mark){(uint)entry.lane[lane], (uint)sample.lane[lane], value.lane[lane]};
  EACH_LANE (lane, (page == 0) & (value.all != 0)) {
    const int2 tile = cell_of(lane_of(antennae->place, lane)) >> TILE_BITS;
    ask_for_tile(world, ASKING,
                 (Slot){layer.lane[lane], ((Lanes){antennae->owner}).lane[lane], tile.x, tile.y});
  }
}
