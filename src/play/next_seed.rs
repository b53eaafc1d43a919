//! Which challenge comes next. Different seeds can give the same board, so some are skipped.
//!
//! To tell whether a board is new, every earlier one has to be generated, which would freeze the
//! page for up to a second. A seed's board never changes, so the answers are listed here instead.
//! A test generates the boards and checks the lists.

use super::challenge::{Grade, generator};

/// The lists cover the seeds below this one.
pub(super) const LISTED_SEEDS: u64 = 1000;
/// A link's seed has at most nine digits.
const SEED_LIMIT: u64 = 1_000_000_000;

/// The first seed after `seed` whose board no earlier seed of the grade has.
///
/// That holds among the first 1,000 seeds, which give 146 easy boards, 775 medium and 990 hard.
/// By then the easy boards have all but run out. From there on, the next board only has to differ
/// from that of `seed`. The largest seed of a link is followed by 0.
pub fn next_challenge_seed(grade: Grade, seed: u64) -> u64 {
    let next = seed % SEED_LIMIT + 1;
    if let Some(listed) = (next..LISTED_SEEDS).find(|&seed| is_new(grade, seed)) {
        return listed;
    }
    let board_of = generator(grade);
    let current = board_of(seed);
    (next.max(LISTED_SEEDS)..)
        .map(|seed| seed % SEED_LIMIT)
        .find(|&seed| board_of(seed) != current)
        .expect("a grade has more than one board")
}

/// Whether a listed seed is the first to give its board.
fn is_new(grade: Grade, seed: u64) -> bool {
    match grade {
        Grade::Easy => EASY_NEW.contains(&seed),
        Grade::Medium => !MEDIUM_REPEATS.contains(&seed),
        Grade::Hard => !HARD_REPEATS.contains(&seed),
    }
}

/// Most easy seeds repeat a board, so this lists the ones that don't.
const EASY_NEW: &[u64] = &[
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 20, 21, 22, 23, 24, 25, 27, 28,
    29, 30, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 46, 47, 48, 49, 53, 54, 55, 56, 57,
    58, 59, 60, 61, 63, 65, 67, 68, 70, 73, 74, 77, 79, 83, 85, 87, 90, 92, 93, 96, 97, 101, 102,
    103, 110, 113, 114, 115, 119, 121, 122, 124, 125, 129, 130, 131, 134, 137, 140, 142, 144, 150,
    151, 154, 156, 159, 161, 163, 166, 174, 175, 177, 178, 181, 187, 188, 190, 194, 195, 203, 204,
    209, 216, 217, 220, 222, 224, 225, 226, 236, 238, 249, 257, 261, 264, 267, 274, 278, 288, 304,
    320, 324, 329, 376, 379, 384, 403, 420, 448, 484, 502, 536, 552, 706, 740, 748,
];

const MEDIUM_REPEATS: &[u64] = &[
    38, 64, 80, 92, 105, 117, 118, 119, 120, 139, 149, 158, 162, 168, 170, 176, 181, 190, 210, 211,
    213, 228, 229, 238, 239, 253, 255, 258, 259, 265, 282, 283, 290, 297, 299, 312, 317, 318, 321,
    323, 325, 336, 341, 342, 346, 356, 367, 377, 395, 396, 400, 406, 411, 414, 416, 420, 427, 431,
    436, 440, 443, 445, 449, 452, 462, 464, 467, 469, 482, 488, 489, 494, 498, 499, 500, 509, 514,
    517, 522, 523, 524, 526, 527, 530, 541, 545, 546, 551, 555, 556, 559, 566, 583, 584, 585, 590,
    599, 601, 611, 615, 621, 622, 625, 629, 631, 632, 634, 636, 647, 653, 659, 662, 663, 668, 670,
    671, 673, 680, 681, 683, 689, 695, 699, 701, 708, 710, 711, 716, 717, 718, 719, 722, 726, 728,
    730, 734, 742, 755, 760, 761, 762, 763, 766, 771, 773, 775, 776, 778, 783, 784, 789, 793, 794,
    803, 810, 817, 820, 822, 832, 835, 837, 838, 840, 843, 847, 855, 856, 857, 860, 863, 864, 865,
    867, 868, 870, 871, 878, 884, 887, 889, 890, 891, 895, 896, 897, 898, 904, 905, 907, 908, 909,
    910, 911, 912, 914, 917, 920, 923, 924, 928, 930, 932, 934, 935, 936, 937, 938, 939, 948, 951,
    952, 953, 955, 956, 962, 968, 972, 973, 976, 981, 982, 983, 984, 985, 990,
];

const HARD_REPEATS: &[u64] = &[119, 551, 558, 753, 768, 905, 915, 919, 938, 999];
