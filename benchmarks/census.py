"""The shares of a long search's commonest objects, beside Catagolue's.

Run it as `census.py FILE`, where the file holds the output of `gol search --json` for Life.
"""

import json
import statistics
import sys
from math import sqrt
from pathlib import Path

import gol

# The counts of the 30 commonest objects from C1 soups in B3/S23 in 2020, from Catagolue,
# by Adam P. Goucher and its contributors.
CATAGOLUE = {
    "xs4_33": 54_542_351_170_150,
    "xp2_7": 50_652_562_616_337,
    "xs6_696": 28_904_402_717_302,
    "xq4_153": 15_506_886_494_633,
    "xs7_2596": 8_527_892_554_852,
    "xs5_253": 7_884_290_530_650,
    "xs6_356": 5_432_101_480_322,
    "xs4_252": 1_716_787_560_229,
    "xs8_6996": 1_669_863_922_974,
    "xs7_25ac": 553_016_604_179,
    "xp2_7e": 386_458_786_393,
    "xs12_g8o653z11": 280_567_688_666,
    "xp2_318c": 120_853_499_185,
    "xs6_25a4": 116_151_500_602,
    "xs14_g88m952z121": 95_019_371_241,
    "xs8_69ic": 42_787_904_003,
    "xs7_178c": 27_561_142_232,
    "xq4_6frc": 22_663_614_980,
    "xs8_25ak8": 15_526_876_736,
    "xs6_39c": 13_414_890_278,
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": 12_451_058_709,
    "xs14_69bqic": 7_789_444_300,
    "xq4_27dee6": 5_971_423_539,
    "xs8_35ac": 5_301_441_994,
    "xs9_31ego": 4_879_742_089,
    "xs8_3pm": 4_208_620_083,
    "xs10_g8o652z01": 4_122_897_279,
    "xs6_bd": 3_686_540_676,
    "xs14_g88b96z123": 3_683_507_297,
    "xs16_g88m996z1221": 3_207_058_964,
}
PARTS, SOUPS_PER_PART = 400, 2000


def shares(counts: dict[str, int]) -> dict[str, float]:
    """Return each of the 30 objects' share of their total."""
    total = sum(counts.get(code, 0) for code in CATAGOLUE)
    return {code: counts.get(code, 0) / total for code in CATAGOLUE}


def standard_errors(soups: int) -> dict[str, float]:
    """Estimate the error of each share from how much it varies between small searches.

    A formula for independent objects would give too little, since many come in twos and fours.
    """
    searches = (gol.search(SOUPS_PER_PART, seed=f"part{n}_") for n in range(PARTS))
    parts = [shares({find.apgcode: find.count for find in part.census}) for part in searches]
    scale = sqrt(SOUPS_PER_PART / soups)
    return {code: statistics.stdev(part[code] for part in parts) * scale for code in CATAGOLUE}


def main(path: str) -> None:
    result = json.loads(Path(path).read_text(encoding="utf-8"))
    counts = {find["apgcode"]: find["count"] for find in result["census"]}
    names = {find["apgcode"]: find["name"] for find in result["census"]}
    ours, theirs, errors = shares(counts), shares(CATAGOLUE), standard_errors(result["soups"])
    per_soup = sum(counts.values()) / result["soups"]
    print(f"{per_soup:.3f} objects a soup; {result['unsettled_count']} soups did not settle")
    for code in CATAGOLUE:
        apart = (ours[code] - theirs[code]) / errors[code]
        print(f"{names[code]:<24}{ours[code]:11.5%}{theirs[code]:11.5%}{apart:+7.1f} errors apart")


if __name__ == "__main__":
    main(*sys.argv[1:])
