// Sharing work out among work-items. How that is done never changes a result. Any number of
// work-items does all the work of an EACH, so its count may be one that only the device knows.
//
// On a GPU, neighbouring work-items take neighbouring rows, and those of a group work together in
// local memory. On a CPU, a work-item takes a run of rows, and is a whole group by itself.

#ifdef FOR_A_GPU

// Visits 0 to count - 1.
#define EACH(index, count) \
  for (uint end_ = (count), index = get_global_id(0); index < end_; index += get_global_size(0))
// The same, with all the members of a group visiting each index together.
#define EACH_BY_GROUP(index, count) \
  for (uint end_ = (count), index = get_group_id(0); index < end_; index += get_num_groups(0))

// Visits the first row of each batch; the last batch may reach past `rows`. On a GPU this is no
// loop, which saves registers, so the launch must have a work-item for each row.
#define EACH_BATCH(first, rows) \
  for (uint first = get_global_id(0), once_ = first < (rows); once_ != 0; once_ = 0)

#define SHARED local  // among the members of a group
#define MEMBER ((uint)get_local_id(0))
#define MEMBERS ((uint)get_local_size(0))
#define wait_for_group() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

// These return what was there before.
uint add_shared(SHARED uint* word, uint amount) { return atomic_add(word, amount); }
uint fill_if_empty(SHARED uint* word, uint value) { return atomic_cmpxchg(word, 0, value); }

void set_shared_bits(SHARED uint* word, uint bits) {
  if (bits != 0) atomic_or(word, bits);
}

#else

#define EACH(index, count)                                                                         \
  for (uint all_ = (count), run_ = (all_ - 1) / (uint)get_global_size(0) + 1,                      \
            index = all_ == 0 ? 0 : (uint)get_global_id(0) * run_, end_ = min(all_, index + run_); \
       index < end_; index++)
#define EACH_BY_GROUP EACH
#define EACH_BATCH(first, rows)               \
  EACH (batch_, ((rows) + WIDTH - 1) / WIDTH) \
    for (uint first = batch_ * WIDTH, once_ = 1; once_ != 0; once_ = 0)

#define SHARED private
#define MEMBER 0U
#define MEMBERS 1U
#define wait_for_group()

uint add_shared(SHARED uint* word, uint amount) { return (*word += amount) - amount; }

uint fill_if_empty(SHARED uint* word, uint value) {
  const uint before = *word;
  if (before == 0) *word = value;
  return before;
}

void set_shared_bits(SHARED uint* word, uint bits) { *word |= bits; }

#endif

// Shares 0 to count - 1 out among the members of one group.
#define EACH_IN_GROUP(index, count) \
  for (uint last_ = (count), index = MEMBER; index < last_; index += MEMBERS)

// Takes `count` places in a list, with one atomic for the whole group, and returns the first. Every
// member must call it. `room` is two shared words.
uint reserve_for_group(global uint* used, uint count, SHARED uint* room) {
  if (MEMBER == 0) room[0] = 0;
  wait_for_group();
  const uint own = add_shared(&room[0], count);
  wait_for_group();
  if (MEMBER == 0) room[1] = room[0] == 0 ? 0 : atomic_add(used, room[0]);
  wait_for_group();
  return room[1] + own;
}
