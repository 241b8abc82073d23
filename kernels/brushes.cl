// Strokes: painting scent, drawing walls and shaping the land.
// A stroke is a list of segments and a radius; the host lists the tiles that it may cover.

#define STROKE_ARGUMENTS \
  global const int2 *tile_list, global const Segment *segments, uint segment_count, uint radius
#define FARTHEST_RESCUE 40      // cells; more than any brush's radius
#define SITE_MARGIN (2 * CELL)  // of ground that a wall leaves around a nest or pile

typedef struct {
  int2 cell;
  int2 along;    // the direction of the nearest segment, of any length
  int2 inward;   // from the cell to the nearest point of the stroke
  int nearness;  // a share: 1 on the stroke's line, 0 at its edge; negative outside it
} Brush;

Brush brush_at(constant World* world, STROKE_ARGUMENTS, uint item) {
  Brush brush = {
      tile_list[item / TILE_SAMPLES] * TILE + (int2)((int)(item % TILE), (int)(item / TILE % TILE)),
      0, 0, -1};
  if (brush.cell.x >= world->width || brush.cell.y >= world->height) return brush;
  long nearest = (long)radius * radius + 1;
  for (uint index = 0; index < segment_count; index++) {
    const Segment segment = segments[index];
    const int2 half_way = (int2)(segment.half_x, segment.half_y);
    const int2 offset = offset_to(world, PLACE(&segment), middle_of(brush.cell));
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

kernel void ask_for_stroke(constant World* world, global const uint* directory, ASKING_BUFFERS,
                           global const int2* tile_list, uint count, uint layer, uint colony) {
  EACH (index, count) {
    mark_at(world, directory, ASKING, (int)layer, (int)colony, tile_list[index] * TILE * CELL, 1);
  }
}

// Rule: painted scent replaces what was there. It points along the stroke, leaning toward its
// middle so that ants are drawn in; a dab with no length points at its centre. Keep-out scent
// points straight away from the middle. Strength 0 erases.
kernel void paint_scent(constant World* world, global const uchar* terrain, global int* scent,
                        global const uint* directory, STROKE_ARGUMENTS, uint count, uint layer,
                        uint colony, uint strength) {
  constant Layer* painted = &world->layers[layer];
  EACH (item, count * TILE_SAMPLES) {
    const Brush brush = brush_at(world, tile_list, segments, segment_count, radius, item);
    if (brush.nearness < 0 || ground_at(world, terrain, brush.cell) >= GROUND_ROCK) continue;
    const size_t address =
        sample_address(directory, painted, owner_in(painted, (int)colony), brush.cell);
    if (address < TILE_SAMPLES) continue;
    const int2 forward =
        squared(brush.along) == 0 ? (int2)0 : vector_at(bearing(brush.along), 2 * (int)radius);
    const int size = scaled((int)strength, (WHOLE + brush.nearness) / 2);
    const int2 way = layer == LAYER_KEEP_OUT ? -brush.inward : forward + brush.inward;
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

// Rule: the brush lays the given ground at a height that suits it or, if `lift` is not 0, raises
// or lowers the land, which becomes water below the shore and rock above the ridge line. Nests
// and piles are never buried. `sites` holds only those near the stroke.
kernel void shape_land(constant World* world, global uchar* terrain, global int* sites,
                       uint site_rows, STROKE_ARGUMENTS, uint count, uint ground, int lift) {
  const int heights[] = {HEIGHT_PLAIN, HEIGHT_PLAIN, HEIGHT_WALL, HEIGHT_SHORE / 2};
  EACH (item, count * TILE_SAMPLES) {
    const Brush brush = brush_at(world, tile_list, segments, segment_count, radius, item);
    if (brush.nearness < 0) continue;
    const uint index = cell_index(world, brush.cell);
    int kind = terrain[index], height = terrain[world->heights_at + index];
    if (lift != 0) {
      height = clamp(height + scaled(lift, scaled(brush.nearness, brush.nearness)), 0, 255);
      const int land = kind == GROUND_REEF ? GROUND_REEF : GROUND_SOIL;
      kind = height < HEIGHT_SHORE ? GROUND_WATER : (height >= HEIGHT_RIDGE ? GROUND_ROCK : land);
    } else if (kind != (int)ground) {
      if (max(kind, (int)ground) >= GROUND_ROCK) height = heights[ground];
      kind = (int)ground;
    }
    if (kind >= GROUND_ROCK && is_by_a_site(world, sites, site_rows, brush.cell)) continue;
    terrain[index] = (uchar)kind;
    terrain[world->heights_at + index] = (uchar)height;
  }
}

// Rule: a creature that the land has closed over climbs out to the nearest ground that it can
// stand on, or dies if there is none near.
kernel void rescue_buried(constant World* world, constant Species* species,
                          global const uchar* terrain, global int* pool, global Census* census,
                          uint rows) {
  const int barrier = barrier_of(world, species);
  EACH (row, rows) {
    global Creature* me = creature_at(pool, row);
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
      strike_down(world, species, me, census);
    }
  }
}
