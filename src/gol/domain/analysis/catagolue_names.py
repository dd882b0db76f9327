"""Names for the less familiar of the 300 commonest objects that Life's soups leave.

The names are from Catagolue (https://catagolue.hatsya.com), the census by Adam P. Goucher and its
contributors, as it stood in 2020. The familiar objects are in `object_names.NAMES`.

`long-snake` and `beehive-with-tail` are spelled as the built-in patterns are. Catagolue calls two
objects "para-hook and R-mango", so the rarer has a 2 after its name.
"""

from functools import cache


@cache
def catagolue_names() -> dict[str, str]:
    """Return the name for each apgcode. The table is parsed only when a name is first needed."""
    return dict(line.split(" ", 1) for line in _TABLE.splitlines())


# Each line is an apgcode and its name, and the commonest object comes first.
_TABLE = """\
xs16_g88m996z1221 bi-pond
xs9_178ko trans-boat with tail
xs11_g8o652z11 boat-ship-tie
xs10_35ako long long ship
xs9_25ako long long boat
xs16_j1u0696z11 beehive and dock
xs14_6970796 cis-mirrored R-bee
xs14_j1u066z11 block and dock
xs16_69egmiczx1 scorpion
xs10_178kk8 beehive-with-tail
xs17_2ege1ege2 twin hat
xs7_3lo long-snake
xs14_69bo8a6 fourteener
xs14_39e0e93 bookends
xs9_178kc cis-boat with tail
xs14_6is079c cis-rotated hook
xs20_3lkkl3z32w23 mirrored dock
xs12_330f96 block and cap
xs11_ggm952z1 trans-loaf with tail
xs10_358gkc cis-shillelagh
xs14_69e0eic trans-mirrored R-bee
xs12_330fho trans-block and long hook
xs10_g0s252z11 integral with tub
xs10_0drz32 carrier siamese snake
xs14_39e0eic trans-hook and R-bee
xs12_178c453 eater siamese eater
xs12_178br block and two tails
xs15_j1u06a4z11 cis-boat and dock
xs12_3hu066 cis-block and long hook
xs8_31248c long long snake
xs10_3215ac boat with long tail
xs9_312453 long shillelagh
xs13_g88m96z121 beehive at loaf
xs15_259e0eic trans-R-bee and R-loaf
xs10_3542ac long integral
xs9_25a84c tub with long tail
xs14_39e0e96 cis-hook and R-bee
xs8_32qk hook with tail
xs11_69lic loaf siamese loaf
xs9_g0g853z11 long canoe
xs11_178jd 11-loop
xs13_4a960ui ortho-loaf and table
xs11_178kic cis-loaf with tail
xs16_69bob96 symmetric scorpion
xs10_1784ko claw with tail
xs15_3lkm96z01 bee hat
xs18_69is0si96 cis-mirrored R-mango
xs14_g8o0e96z121 trans-rotated R-bee
xs16_259e0e952 cis-mirrored R-loaf
xs13_69e0mq R-bee and snake
xs12_256o8a6 eater on boat
xs12_2egm93 snorkel loop
xs12_6960ui beehive and table
xs11_2530f9 cis-boat and table
xs10_ggka52z1 trans-barge with tail
xs15_3lk453z121 trans-boat and dock
xs14_6960uic beehive and cap
xs12_o4q552z01 beehive at beehive
xs13_0g8o653z121 ship on long boat
xs13_2530f96 cis-boat and cap
xs12_2egm96 beehive bend tail
xs11_g0s253z11 trans-boat with nine
xs15_4a9raic bent paperclip
xp2_0g0k053z32 quadpole
xs12_0ggm96z32 beehive with nine
xs10_g8ka52z01 long long barge
xs11_ggka53z1 trans-long boat with tail
xs15_259e0e96 cis-R-bee and R-loaf
xs11_2ege13 hungry hat
xs11_2560ui trans-boat and table
xs11_g0s256z11 cis-boat with nine
xs13_321fgkc snake with coil
xp2_g8gid1e8z1226 great on-off
xs14_69la4ozx11 barge siamese loaves
xs18_2egm9a4zx346 loaf eater tail
xs19_69icw8ozxdd11 dock with mango and cis-block
xs16_0ca952z2553 trans-R-bee and R-mango
xs18_c4o0ehrz321 rotated house
xs12_0g8o652z121 boat on long boat
xs16_3hu0uh3 cis-mirrored long hook
xs19_69bo7pic 19.31603
xs16_3lk453z321 trans-ship and dock
xs12_69iczx113 trans-mango with tail
xs13_31egma4 boat bend nine
xs14_4a9m88gzx121 bi-loaf 2
xs14_g8o69a4z121 para-loaf on R-bee
xs12_g4q453z11 inverted double claw
xs15_0gilicz346 big S with tub
xs17_2ege1t6zx11 hat fuse paperclip
xs13_32qb96 head
xs13_g8ge96z121 beehive on R-bee
xs15_259e0e93 cis-hook and R-loaf
xs11_178b52 boat bend tail
xs18_j1u0uh3z11 long hook and dock
xs16_0ggca96z3443 pond on R-loaf
xs10_0cp3z32 carrier siamese carrier
xs16_69960uic pond and cap
xs10_0j96z32 long long shillelagh
xs13_354djo house siamese shillelagh
xs9_178426 long hook with tail
xs18_0mmge96z1221 R-bee on R-bee and block
xs11_3586246 inflected snake
xs15_259e0eio trans-hook and R-loaf
xs11_31461ac inflected carrier
xs10_4al96 loaf siamese barge
xs14_j1u413z11 dock siamese carrier
xs14_g4s079cz11 offset mirrored hook
xs11_g8ka52z11 long long long boat
xs22_69b88cz69d113 cis-mirrored worm
xs14_3hu0696 cis-beehive and long hook
xs14_g8id96z121 loaf kiss beehive
xs22_08o0u93zoif032 trans-rotated shoe
xs10_178ka4 cis-barge with tail
xs13_31ege13 krake
xs12_3123cko ship on snake
xs14_31egm96 beehive bend nine
xs18_3lk453z3443 pond and dock
xs12_31egma trans-snorkel loop
xs13_354mp3 hook siamese shillelagh
xs28_0g8ka9m88gz122dia521 tetraloaf I
xs14_1no3tg sidewalk
xs14_2egu156 long coil with tail
xs13_08ka96z321 loaf at claw
xs16_259aczx6513 para-hook and R-mango
xs16_39e0ehr hook and house
xs13_djozx352 boat on shillelagh
xs16_69is0si6 cis-hook and R-mango
xs12_651i4ozx11 double claw
xs18_8ehlmzw12452 mango scorpion
xs14_o4s079cz01 para-hook and R-bee
xs15_09v0ccz321 block and shoe
xs16_j1u0uiz11 table and dock
xs15_o4s3pmz01 R-bee on shillelagh
xs12_0g8ka52z121 long long long barge
xs13_0ggm952z32 trans-loaf with nine
xs10_31eg8o integral with hook
xs12_0ggm93z32 claw with nine
xs13_255q8a6 beehive on eater
xs11_31e853 inflected eater
xs12_0g8o652z23 boat on eater
xs17_3lk453z1243 ortho-loaf and dock
xs13_3hu06a4 cis-boat down and long hook
xs11_178c4go cis-eater siamese carrier
xs16_j1u06acz11 cis-ship and dock
xs15_25960uh3 para-loaf and long hook
xs15_6t1egoz11 15.777
xs16_697079ic cis-R-bee and R-mango
xs15_g8o6996z121 R-bee on pond
xs14_i5q453z11 long inverted double claw
xs13_4aarzx123 eater siamese hat
xs11_32132ac trans-eater siamese snake
xs17_3lk453z3421 para-loaf and dock
xs13_2530fho cis-boat up and long hook
xs15_3213ob96 snake and coil
xs15_08o6996z321 hook on pond
xs14_39e0eio trans-mirrored hook
xs14_g88q552z121 beehive on R-loaf
xs14_31ego8a6 integral siamese eater
xs13_25960ui para-loaf and table
xs15_69aczw6513 para-hook and R-loaf
xs10_xg853z321 long long canoe
xs11_69jzx56 long long long shillelagh
xs14_g2u0696z11 trans-beehive and long hook
xs14_o4id1e8z01 mango bend tail
xs14_0g8o653z321 ship on long ship
xs15_69bojd shillelagh siamese coil up
xs11_354c826 trans-eater siamese carrier
xs13_2560uic trans-boat and cap
xs14_g88m552z121 ortho-loaf on R-bee
xs16_0ggs2qrz32 block and two tails siamese eater
xs15_25960uic para-loaf and cap
xs19_69b88gz69d11 Aries
xs9_31248go long long long snake
xs13_17871ac cis-hook with hat
xs16_m2s079cz11 para-hook and house
xs15_25a8ob96 tub scorpion
xs11_25icz65 tub with long long long tail
xs12_3560ui trans-ship and table
xs14_mmge13z1 block and tail and nine
xs13_31kmiczw1 carrier loop
xs12_6530f9 cis-ship and table
xs12_0ggs252z32 gull with tub
xs16_c4o0e96z321 ortho-R-bee and house
xs16_0g8o69a4z3421 cis-loaf on R-mango
xs11_256o8go boat on snake
xs11_08o652z32 boat on carrier
xs13_0gbaicz121 snorkel loop with tub
xs14_69960ui pond and table
xs13_0mk453z121 trans-boat down and long hook
xs14_08o69a4z321 para-hook on loaf
xs14_08o6952z321 ortho-hook on loaf
xs13_2eg6p3zx1 13-snorkel loop
xs14_c88a53z33 trans-boat with long leg and trans-block
xs15_4a9b8oz033 hook with very long leg and block
xs10_drz32 snake siamese snake
xs14_08o0e96z321 meta-hook and R-bee
xs14_0mk453z321 trans-ship down and long hook
xs15_0ggca96z3421 ortho-loaf on R-loaf
xs16_69f0f96 bi-cap
xs14_65p68ozx11 14.487
xs16_69e0ehr R-bee and house
xs16_08o0ehrz321 ortho-hook and house
xs11_3542156 long long integral
xs11_25a84ko long integral with tub
xs13_356o8a6 eater on ship
xs14_08u1e8z321 hat siamese hook
xs14_69arzx123 trans-loop siamese eater
xs14_69f0f9 cap and table
xs14_32qj4ko broken house on table
xs13_08u156z32 carrier siamese coil
xs13_08o696z321 beehive on hook
xs15_69ak8zx1256 loaf at claw with boat
xs12_178kia4 cis-mango with tail
xs13_0ggs253z32 gull with trans-boat
xs14_08o0e93z321 trans-rotated hook
xs16_69is079c para-hook and R-mango 2
xs13_c88a52z33 tub with long leg and trans-block
xp2_31a08zy0123cko quadpole on ship
xs18_69b88a6zw652 cis-boat and long worm
xs17_ca96z065156 para-R-loaf and house
xs22_2llmz1qaar cis-R-bee and long R-bee and table
xs15_178bqic two tails siamese coil
xs13_0gil96z32 cis-loaf with nine
xs18_g88bbgz011dd very long beehive and cis-blocks
xs11_178ka6 cis-long boat with tail
xs13_6970bd snake and R-bee
xs17_5b8b96z033 trans-block and hooked worm
xs15_33gv1oo Z and blocks
xs17_0696z311d96 beehive and worm
xs15_0ggmp3z346 shillelagh siamese long coil
xs13_2560uh3 trans-boat up and long hook
xs14_g4s0796z11 shift-hook and R-bee
xs15_4ap6426z032 loaf siamese snakes
xs14_4a9raa4 racetrack II siamese hat
xs19_gbb8brz123 worm and blocks
xs15_0g8ka96z3421 loaf at mango
xs14_3hu0ui long hook and table
xs16_0ca952z6513 trans-hook and R-mango
xs14_69akgkczx1 eater on loaf
xs15_65123qic coil siamese shillelagh
xs17_g6p3qicz11 long integral siamese coil
xs14_6970si6 ortho-hook and R-bee
xs16_4aab96z033 trans-block and racetrack
xs13_0g8o652z321 boat on long ship
xs15_06t1acz321 15.611
xs18_69b88cz2553 cis-R-bee up and worm
xs17_0ca952z6953 trans-R-loaf and R-mango
xs15_3hu069a4 ortho-loaf and long hook
xs13_3123qic snake siamese coil
xs11_69jzx123 long cis-shillelagh
xs12_32qj4c cis-carrier on table
xs16_0mp2sgz643 cis-11-loop siamese hook
xs17_4a97079ic cis-R-loaf and R-mango
"""
