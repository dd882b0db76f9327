/* Reading the nodes of a Macrocell file, which macrocell.py describes.
 *
 * The file's smallest nodes are smaller than a pool's leaves: 8x8 cells against 32x32 with two
 * states, and 2x2 against 4x4 with more. So they are only listed, and are painted into a leaf when
 * a node of that size uses them.
 */
#include "readers.h"

enum { PICTURE_LEVEL = 3, PICTURE_SIDE = 8, MOST_DIGITS = 9 };
/* The shift of a real pattern visits a few squares for each node. A file can be made to need far
 * more, and is then left to Python, where the user can interrupt the work. */
enum { SHIFT_WORK_PER_NODE = 16, LEAST_SHIFT_WORK = 1 << 16 };

/* A node of the file. Number 0 is all zeros, and stands for any empty square. */
typedef struct {
    union {
        uint8_t rows[PICTURE_SIDE]; /* Of a picture. */
        uint32_t quarters[4];       /* Of a branch: numbers of nodes. At level 1, states. */
    };
    Id id; /* Of a node at least as large as a leaf. */
    int16_t level;
    bool is_used;
} Listed;

/* A file with a higher level or state than these is declined. */
typedef struct {
    uint32_t level, state;
} Highest;

/* The text ends with a line feed, at which each of these functions stops. Those that take `at`
 * move it past what they read, and return false if that is not well formed. */

static bool read_picture(const char **at, Listed *node) {
    const char *next = *at;
    node->level = PICTURE_LEVEL;
    for (int y = 0; y < PICTURE_SIDE && *next != '\n'; y++) {
        unsigned row = 0;
        for (int x = 0; x < PICTURE_SIDE && (*next == '.' || *next == '*'); x++)
            row |= (unsigned)(*next++ == '*') << x;
        if (*next++ != '$') return false;
        node->rows[y] = (uint8_t)row;
    }
    *at = next + 1;
    return *next == '\n';
}

static bool read_number(const char **at, char separator, uint32_t *number) {
    const char *first = *at, *next = first;
    for (*number = 0; *next >= '0' && *next <= '9' && next - first < MOST_DIGITS; next++)
        *number = *number * 10 + (uint32_t)(*next - '0');
    *at = next + 1;
    return next > first && *next == separator;
}

/* Read a branch, whose quarters must be among the first `count` nodes, and one level lower. */
static bool read_branch(const char **at, Listed *node, Listed *nodes, uint32_t count,
                        uint32_t lowest_level, Highest highest) {
    uint32_t level, number;
    if (!read_number(at, ' ', &level)) return false;
    if (level < lowest_level || level > highest.level) return false;
    node->level = (int16_t)level;
    for (int q = 0; q < 4; q++) {
        if (!read_number(at, q < 3 ? ' ' : '\n', &number)) return false;
        if (number > (level == 1 ? highest.state : count)) return false;
        node->quarters[q] = number;
        if (level == 1) continue;
        if (number && nodes[number].level != node->level - 1) return false;
        nodes[number].is_used = true;
    }
    return true;
}

/* Paint a node into a leaf, with its top left at (x, y). */
static void paint(Leaf *leaf, const Listed *nodes, const Listed *node, int x, int y) {
    if (node->level == PICTURE_LEVEL) {
        for (int n = 0; n < PICTURE_SIDE; n++) leaf->rows[y + n] |= (uint32_t)node->rows[n] << x;
    } else if (node->level) {
        int half = 1 << (node->level - 1);
        for (int q = 0; q < 4; q++)
            paint(leaf, nodes, &nodes[node->quarters[q]], x + q % 2 * half, y + q / 2 * half);
    }
}

static Id id_of(Pool *pool, const Listed *nodes, const Listed *node) {
    if (pool->has_states && node->level == STATE_LEAF_LEVEL) {
        StateLeaf leaf;
        for (int y = 0; y < STATE_LEAF_SIDE; y++) {
            for (int x = 0; x < STATE_LEAF_SIDE; x++) {
                const Listed *square = &nodes[node->quarters[y / 2 * 2 + x / 2]];
                leaf.rows[y][x] = (uint8_t)square->quarters[y % 2 * 2 + x % 2];
            }
        }
        return pool_state_leaf(pool, &leaf);
    }
    if (node->level == leaf_level(pool)) {
        Leaf leaf = {{0}};
        paint(&leaf, nodes, node, 0, 0);
        return pool_leaf(pool, &leaf);
    }
    const uint32_t *q = node->quarters;
    return pool_join(pool, nodes[q[NW]].id, nodes[q[NE]].id, nodes[q[SW]].id, nodes[q[SE]].id);
}

/* List all the nodes and return the last, which must hold the others and be larger than a leaf. */
static Root read_nodes(Pool *pool, Arena *list, const char *at, const char *end, Highest highest) {
    uint32_t lowest_branch = pool->has_states ? 1 : PICTURE_LEVEL + 1;
    while (at < end) {
        uint32_t number = take_item(pool, list);
        if (!number) return DECLINED;
        Listed *nodes = list->items, *node = &nodes[number];
        *node = (Listed){.is_used = false};
        bool is_picture = !pool->has_states && (*at == '.' || *at == '*' || *at == '$');
        if (is_picture ? !read_picture(&at, node)
                       : !read_branch(&at, node, nodes, number - 1, lowest_branch, highest))
            return DECLINED;
        if (node->level >= leaf_level(pool)) node->id = id_of(pool, nodes, node);
    }
    const Listed *nodes = list->items, *last = &nodes[list->length - 1];
    for (const Listed *node = nodes + 1; node < last; node++) {
        if (!node->is_used) return DECLINED;
    }
    return last->level > LEAF_LEVEL ? (Root){last->id, last->level} : DECLINED;
}

Root read_macrocell(Pool *pool, const char *text, size_t size, int highest_level, int states) {
    if (!size || text[size - 1] != '\n') return DECLINED;
    if (highest_level < 0 || highest_level >= MAX_LEVEL || states < 2) return DECLINED;
    Arena list;
    Root root = DECLINED;
    if (arena_init(&list, sizeof(Listed)))
        root = read_nodes(pool, &list, text, text + size, (Highest){highest_level, states - 1});
    size_t most_work = LEAST_SHIFT_WORK + (size_t)list.length * SHIFT_WORK_PER_NODE;
    arena_free(&list);
    /* In the file, the top left cell of the root's south-east quarter is (0, 1). */
    return root.level ? shifted_down(pool, root, most_work) : DECLINED;
}
