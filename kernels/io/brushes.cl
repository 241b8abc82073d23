// Strokes: painting scent, drawing walls and shaping the land.
// A stroke is a list of segments and a radius; the host lists the tiles that it may cover. The
// strokes of one launch never cover the same plane.

#define STROKE_ARGUMENTS                                                                \
  global const Stroke *strokes, global const StrokeTile *stroke_tiles, uint first_tile, \
      uint tile_count
#define FARTHEST_RESCUE 40      // cells; more than any brush's radius
#define SITE_MARGIN (2 * CELL)  // of ground that a wall leaves around a nest or pile

typedef struct {
  int2 cell;
  int2 along;    // the direction of the nearest segment, of any length
  int2 inward;   // from the cell to the nearest point of the stroke
  int nearness;  // a share: 1 on the stroke's line, 0 at its edge; negative outside it
} Brush;

// For one of the samples of a tile.
INLINE Brush brush_at(constant World* world, global const Stroke* stroke,
                      global const Segment* segments, StrokeTile tile, uint sample) {
  Brush brush = {PLACE(&tile) * TILE + (int2)((int)(sample % TILE), (int)(sample / TILE)), 0, 0,
                 -1};
  if (brush.cell.x >= world->width || brush.cell.y >= world->height) return brush;
  const int radius = stroke->radius;
  long nearest = (long)radius * radius + 1;
  for (int index = 0; index < stroke->segment_count; index++) {
    const Segment segment = segments[stroke->first_segment + index];
    const int2 half_way = (int2)(segment.half_x, segment.half_y);
    const int2 offset = offset_to(world, PLACE(&segment), middle_of(brush.cell));
    if (any(abs(offset) > abs(half_way) + (uint)radius)) continue;
    const long span = max(1, segment.half_length);
    const long along =
        clamp(((long)offset.x * half_way.x + (long)offset.y * half_way.y) / span, -span, span);
    const int2 inward =
        (int2)((int)(half_way.x * along / span), (int)(half_way.y * along / span)) - offset;
    if (squared(inward) >= nearest) continue;
    nearest = squared(inward);
    brush.along = half_way;
    brush.inward = inward;
    brush.nearness = WHOLE - (int)(nearest * WHOLE / ((long)radius * radius));
  }
  return brush;
}

// A colony that has just lost its last nest and queen paints no route, even one that is free.
bool is_paid_for(global const Stroke* stroke, global const Bill* bills,
                 global const Census* census) {
  if (stroke->bill < 0) return true;
  return can_be_paid(&bills[stroke->bill]) &&
         census->alive[GROUP_NESTS][stroke->colony] + census->alive[QUEEN_POOL][stroke->colony] > 0;
}

kernel void ask_for_strokes(constant World* world, global const uint* directory, ASKING_BUFFERS,
                            STROKE_ARGUMENTS, global const Bill* bills,
                            global const Census* census) {
  EACH (index, tile_count) {
    const StrokeTile tile = stroke_tiles[first_tile + index];
    global const Stroke* stroke = &strokes[tile.stroke];
    const uint entry = entry_of(&world->layers[stroke->layer], stroke->colony - 1, PLACE(&tile));
    if (stroke->strength != 0 && is_paid_for(stroke, bills, census) && directory[entry] == 0)
      ask_for_tile(world, ASKING, stroke->layer, stroke->colony - 1, entry);
  }
}

// Rule: painted scent replaces what was there. It points along the stroke, leaning toward its
// middle so that ants are drawn in; a dab with no length points at its centre. Keep-out scent
// points straight away from the middle. Strength 0 erases.
kernel void paint_strokes(constant World* world, global const uchar* terrain, global int* scent,
                          global const uint* directory, STROKE_ARGUMENTS,
                          global const Segment* segments, global const Bill* bills,
                          global const Census* census) {
  EACH (item, tile_count * TILE_SAMPLES) {
    const StrokeTile tile = stroke_tiles[first_tile + item / TILE_SAMPLES];
    global const Stroke* stroke = &strokes[tile.stroke];
    if (!is_paid_for(stroke, bills, census)) continue;
    const Brush brush = brush_at(world, stroke, segments, tile, item % TILE_SAMPLES);
    if (brush.nearness < 0 || ground_at(world, terrain, brush.cell) >= GROUND_ROCK) continue;
    const uint address =
        sample_address(directory, &world->layers[stroke->layer], stroke->colony - 1, brush.cell);
    if (address < TILE_SAMPLES) continue;
    const int2 forward =
        squared(brush.along) == 0 ? (int2)0 : vector_at(bearing(brush.along), 2 * stroke->radius);
    const int size = scaled(stroke->strength, (WHOLE + brush.nearness) / 2);
    const int2 way = stroke->layer == LAYER_KEEP_OUT ? -brush.inward : forward + brush.inward;
    scent[address] = packed(short_vector(unit_vector(bearing(way)), size));
  }
}

bool is_by_a_site(constant World* world, global int* sites, uint site_rows, int2 cell) {
  for (uint row = 0; row < site_rows; row++) {
    global const Site* site = site_at(sites, row);
    if (site->state != KIND_NEST && site->state != KIND_PILE) continue;
    if (within(offset_to(world, middle_of(cell), PLACE(site)), site->radius + SITE_MARGIN))
      return true;
  }
  return false;
}

int height_for(int ground) {
  if (ground == GROUND_WATER) return HEIGHT_SHORE / 2;
  return ground == GROUND_ROCK ? HEIGHT_WALL : HEIGHT_PLAIN;
}

// Rule: the brush lays the given ground at a height that suits it or, if `lift` is not 0, raises
// or lowers the land, which becomes water below the shore and rock above the ridge line. Nests
// and piles are never buried. `sites` holds only those near the stroke.
kernel void shape_land(constant World* world, global uchar* terrain, global int* sites,
                       uint site_rows, STROKE_ARGUMENTS, global const Segment* segments, int ground,
                       int lift) {
  EACH (item, tile_count * TILE_SAMPLES) {
    const StrokeTile tile = stroke_tiles[first_tile + item / TILE_SAMPLES];
    const Brush brush = brush_at(world, &strokes[tile.stroke], segments, tile, item % TILE_SAMPLES);
    if (brush.nearness < 0) continue;
    const uint index = cell_index(world, brush.cell);
    int kind = terrain[index], height = terrain[world->heights_at + index];
    if (lift != 0) {
      height = clamp(height + scaled(lift, scaled(brush.nearness, brush.nearness)), 0, 255);
      const int land = kind == GROUND_REEF ? GROUND_REEF : GROUND_SOIL;
      kind = height < HEIGHT_SHORE ? GROUND_WATER : (height >= HEIGHT_RIDGE ? GROUND_ROCK : land);
    } else if (kind != ground) {
      if (max(kind, ground) >= GROUND_ROCK) height = height_for(ground);
      kind = ground;
    }
    if (kind >= GROUND_ROCK && is_by_a_site(world, sites, site_rows, brush.cell)) continue;
    terrain[index] = (uchar)kind;
    terrain[world->heights_at + index] = (uchar)height;
  }
}

// Rule: a creature that the land has closed over climbs out to the nearest ground that it can
// stand on, or dies if there is none near.
kernel void rescue_buried(constant World* world, global const uchar* terrain, global int* pools,
                          global Census* census, int pool_index, uint rows) {
  OPEN_TALLY(census);
  constant Species* species = &world->species[pool_index];
  const int barrier = barrier_of(world, species);
  EACH (row, rows) {
    global Creature* me = creature_at(pool_of(world, pools, pool_index), row);
    if (me->state == GONE || !bars(barrier, ground_at(world, terrain, cell_of(PLACE(me)))))
      continue;
    int2 place = PLACE(me);
    bool is_free = false;
    for (int probe = 0; probe < FARTHEST_RESCUE * 16 && !is_free; probe++) {
      const int2 offset = vector_at(me->heading + probe * (TURN / 16), (probe / 16 + 1) * CELL);
      place = middle_of(wrapped_cell(world, cell_of(PLACE(me) + offset)));
      is_free = !is_past_an_edge(world, PLACE(me) + offset) &&
                !bars(barrier, ground_at(world, terrain, cell_of(place)));
    }
    if (is_free) {
      me->x = place.x;
      me->y = place.y;
    } else {
      strike_down(world, species, me, tally);
    }
  }
  close_tally(tally);
}
