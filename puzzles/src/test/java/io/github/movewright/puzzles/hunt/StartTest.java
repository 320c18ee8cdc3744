package io.github.movewright.puzzles.hunt;

import static io.github.movewright.puzzles.hunt.Hunts.hunt;
import static io.github.movewright.puzzles.hunt.Hunts.walled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartTest {
  @Test
  void thousandStartsObeyEveryRule() {
    Set<String> mazes = new HashSet<>();
    int evil = 0;
    for (int seed = 0; seed < 1000; seed++) {
      String field = text(hunt("seed", seed));
      assertThat(field.lines().map(String::length).toList()).hasSize(11).containsOnly(21);
      assertThat(faults(field, 3, 7)).as(field).isEmpty();
      mazes.add(field.replaceAll("[^▓]", "."));
      evil += count(field, '♂');
    }

    assertThat(mazes).hasSize(1000);
    assertThat(evil).isBetween(1400, 1600);
    assertThat(hunt("seed", 7).start()).isEqualTo(hunt("seed", 7).start());
  }

  @ParameterizedTest
  @CsvSource({"20, 11, 0", "21, 12, 100", "30, 14, 35", "7, 40, 0"})
  void anySizeIsConnectedWithinOneWall(int width, int height, int loops) {
    for (int seed = 0; seed < 10; seed++) {
      String field = text(hunt("seed", seed, "width", width, "height", height, "loops", loops));
      assertThat(faults(field, 3, 7)).as(field).isEmpty();
      assertThat(field.lines().map(String::length).toList()).hasSize(height).containsOnly(width);
    }
  }

  @Test
  void wallsGoOnlyUntilThereIsPlacement() {
    // The ring is free, so one wall less inside it makes room for the one treasure.
    String block = walled("......./.#####./.#####./.#####./.......");
    Set<String> fields = new HashSet<>();
    for (int seed = 0; seed < 20; seed++) {
      String field = text(hunt("seed", seed, "field", block, "bots", 0, "treasures", 1));
      assertThat(count(field, '▓')).isEqualTo(count(block, '#') - 1);
      assertThat(faults(field, 0, 1)).as(field).isEmpty();
      fields.add(field.replace('☺', '.'));
    }
    assertThat(fields).hasSizeGreaterThan(5);
  }

  @Test
  void tightStartsKeepEveryRuleAfterWallsHaveGone() {
    String solid = walled("#######/".repeat(7));
    for (int seed = 0; seed < 3; seed++) {
      assertThat(faults(text(hunt("seed", seed, "field", solid, "treasures", 4)), 3, 4)).isEmpty();
      assertThat(faults(text(hunt("seed", seed, "treasures", 19)), 3, 19)).isEmpty();
    }
  }

  @Test
  void saysWhyThereIsNoStart() {
    refused("on 9 by 9: the field is too small", "width", 9, "height", 9, "treasures", 5);
    refused("even with no inner wall left", "width", 5, "height", 5);
    refused("even with no inner wall left", "treasures", 500);
    refused(
        "the search limit is used up; ask for fewer, or raise placer-limit from 3",
        "placer-limit",
        3);
    refused("too many players: 5, but the rule", "bots", 4);
    assertThat(hunt("bots", 4, "share-lines", true).start().players()).hasSize(5);
  }

  @Test
  void namesTheSettingAtFault() {
    refused("width must be a whole number from 5 to 500", "width", 4);
    refused("height must be a whole number from 5 to 500", "height", 2_000_000_000);
    refused("unknown setting colour", "colour", "red");
    refused("player-size must be a fraction", "player-size", "0.2");
    refused("wall-size must be a fraction", "wall-size", "1/0");
    refused(
        "unknown strategy \"hide\": this game's HuntKit has search, wander", "strategy", "hide");
    refused("unknown strategy \",\"", "strategy", ",");
    refused("name must have", "name", " ");
    refused("scatter must list counts and kinds", "scatter", "traps");
    refused("width cannot be set, since a field is given", "field", walled("@$"), "width", 30);
    refused("bots cannot be set, since the field holds", "field", walled("@$"), "bots", 1);
  }

  @Test
  void namesTheFaultInTextField() {
    refused("ragged: row 0 has 4 cells, but row 1 has 5", "field", "####/#@.$#/####");
    refused("unknown glyph '?' (U+003F) at 2,1", "field", walled("@?$"));
    refused("unknown glyph U+0009 at 2,1", "field", walled("@\t$"));
    refused("unknown glyph '💎' (U+1F48E) at 2,1", "field", "####/#@💎#/####");
    refused("wall all round, but has none at 3,1", "field", "####/#@$./####");
    refused("too small: it is 0 by 0", "field", " \n");
    refused("too large: 503 by 3", "field", walled(".".repeat(501)));
    refused("too large: 2000000 characters", "field", "#".repeat(2_000_000));
    refused("but has 2, 0 and 1", "field", walled("@@$"));
    refused("but has 1, 1 and 0", "field", walled("@b"));
    refused("but has 1, 201 and 1", "field", walled("@$" + "b".repeat(201)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#######/#@.b$e#/#######",
        "\uFEFF▓▓▓▓▓▓▓\r\n▓☺ ♀♦♂▓\r\n▓▓▓▓▓▓▓\r\n\r\n",
        "\n  ####### \n\t#@\u00A0b$e#\n\n  #######\t",
        "#######\r#☺\uFE0F.♀\uFE0F♦\uFE0E♂#\r#######"
      })
  void readsFieldsAsPeopleTypeThem(String field) {
    assertThat(text(hunt("field", field))).isEqualTo("▓▓▓▓▓▓▓\n▓☺.♀♦♂▓\n▓▓▓▓▓▓▓");
  }

  private static void refused(String message, Object... pairs) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> hunt(pairs))
        .withMessageContaining(message);
  }

  private static String text(Hunt hunt) {
    return hunt.start().field().toString();
  }

  private static int count(String field, char glyph) {
    return (int) field.chars().filter(each -> each == glyph).count();
  }

  /** Checks the start rules on the text alone. */
  private static List<String> faults(String field, int bots, int treasures) {
    char[][] rows = field.lines().map(String::toCharArray).toArray(char[][]::new);
    List<String> faults = new ArrayList<>();
    List<int[]> placed = new ArrayList<>();
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length; x++) {
        int depth = Math.min(Math.min(x, rows[y].length - 1 - x), Math.min(y, rows.length - 1 - y));
        boolean player = "☺♀♂".indexOf(rows[y][x]) >= 0;
        boolean treasure = rows[y][x] == '♦';
        if ((depth == 0 && rows[y][x] != '▓')
            || (player && depth != 1)
            || (treasure && depth < 2)) {
          faults.add("misplaced at " + x + "," + y);
        }
        if (player || treasure) {
          for (int[] other : placed) {
            int square = (x - other[0]) * (x - other[0]) + (y - other[1]) * (y - other[1]);
            boolean both = player && other[2] == 1;
            if (both ? square <= 25 || x == other[0] || y == other[1] : square <= 4) {
              faults.add("too close at " + x + "," + y);
            }
          }
          placed.add(new int[] {x, y, player ? 1 : 0});
        }
      }
    }
    if (count(field, '☺') != 1
        || count(field, '♦') != treasures
        || placed.size() != 1 + bots + treasures) {
      faults.add("wrong numbers");
    }
    int free = rows.length * rows[0].length - count(field, '▓');
    if (flood(rows, placed.get(0)[0], placed.get(0)[1]) != free) {
      faults.add("not connected");
    }
    return faults;
  }

  private static int flood(char[][] rows, int x, int y) {
    if (rows[y][x] == '▓') {
      return 0;
    }
    rows[y][x] = '▓';
    return 1
        + flood(rows, x + 1, y)
        + flood(rows, x - 1, y)
        + flood(rows, x, y + 1)
        + flood(rows, x, y - 1);
  }

  @Test
  void aFieldWithASealedRoomIsRefusedUnlessWallsCanBePassed() {
    String rooms = "......#......./".repeat(6) + "......#.......";

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Hunts.on(rooms, "bots", 0, "treasures", 1))
        .withMessageContaining("no way from 1,1 to 8,1");
    assertThat(Hunts.on(rooms, "bots", 0, "treasures", 1, "wall-size", "1/2").start().players())
        .hasSize(1);
  }
}
