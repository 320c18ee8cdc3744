package io.github.movewright.puzzles.tetromino;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RotationTest {
  // The Super Rotation System as it is usually tabulated, with y pointing up in the kicks.
  private static final String FACINGS = "0R2L";
  private static final String SHAPES =
      """
      I ..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..
      J #../###/... .##/.#./.#. .../###/..# .#./.#./##.
      L ..#/###/... .#./.#./.## .../###/#.. ##./.#./.#.
      O ##/## ##/## ##/## ##/##
      S .##/##./... .#./.##/..# .../.##/##. #../##./.#.
      T .#./###/... .#./.##/.#. .../###/.#. .#./##./.#.
      Z ##./.##/... ..#/.##/.#. .../##./.## .#./##./#..
      """;
  private static final String KICKS =
      """
      I 0 R 0,0 -2,0 1,0 -2,-1 1,2
      I 0 L 0,0 -1,0 2,0 -1,2 2,-1
      I R 0 0,0 2,0 -1,0 2,1 -1,-2
      I R 2 0,0 -1,0 2,0 -1,2 2,-1
      I 2 R 0,0 1,0 -2,0 1,-2 -2,1
      I 2 L 0,0 2,0 -1,0 2,1 -1,-2
      I L 0 0,0 1,0 -2,0 1,-2 -2,1
      I L 2 0,0 -2,0 1,0 -2,-1 1,2
      JLSTZ 0 R 0,0 -1,0 -1,1 0,-2 -1,-2
      JLSTZ 0 L 0,0 1,0 1,1 0,-2 1,-2
      JLSTZ R 0 0,0 1,0 1,-1 0,2 1,2
      JLSTZ R 2 0,0 1,0 1,-1 0,2 1,2
      JLSTZ 2 R 0,0 -1,0 -1,1 0,-2 -1,-2
      JLSTZ 2 L 0,0 1,0 1,1 0,-2 1,-2
      JLSTZ L 0 0,0 -1,0 -1,-1 0,2 -1,2
      JLSTZ L 2 0,0 -1,0 -1,-1 0,2 -1,2
      """;

  @Test
  void shapesAreThoseOfTheTable() {
    for (String line : SHAPES.lines().toList()) {
      String[] words = line.split(" ", -1);
      for (int facing = 0; facing < 4; facing++) {
        String picture = words[facing + 1].replace("/", "");
        int side = (int) Math.sqrt(picture.length());
        assertThat(piece(line.charAt(0), FACINGS.charAt(facing)).cells())
            .isEqualTo(
                IntStream.range(0, picture.length())
                    .filter(at -> picture.charAt(at) == '#')
                    .mapToObj(at -> new Cell(at % side, at / side))
                    .toList());
      }
    }
  }

  @Test
  void kicksAreTriedInTheOrderOfTheTable() {
    for (String line : KICKS.lines().toList()) {
      String[] words = line.split(" ", -1);
      for (char letter : words[0].toCharArray()) {
        Piece from = piece(letter, words[1].charAt(0));
        Piece to = piece(letter, words[2].charAt(0));
        Turn turn = from.facing().clockwise() == to.facing() ? Turn.CLOCKWISE : Turn.ANTICLOCKWISE;
        List<Piece> tried = new ArrayList<>();

        assertThat(Rotation.superRotationSystem().rotate(from, turn, piece -> !tried.add(piece)))
            .isEmpty();
        assertThat(tried)
            .isEqualTo(
                Stream.of(words)
                    .skip(3)
                    .map(Cell::parse)
                    .map(kick -> to.shifted(kick.x(), -kick.y()))
                    .toList());
      }
    }
  }

  @Test
  void countsThePlacementsOfEachQueue() {
    Field field = Field.empty().withRotation(Rotation.superRotationSystem());

    assertThat(
            Stream.of("i", "o", "t", "io", "iol", "tsz", "jlt").map(queue -> count(field, queue)))
        .containsExactly(17, 9, 34, 153, 5_266, 10_609, 42_207);
  }

  private static int count(Field field, String queue) {
    Map<List<Cell>, Field> placements = placements(field, Kind.of(queue.charAt(0)));
    return queue.length() == 1
        ? placements.size()
        : placements.values().stream()
            .mapToInt(next -> count(next.eraseLines().state(), queue.substring(1)))
            .sum();
  }

  private static Map<List<Cell>, Field> placements(Field field, Kind kind) {
    Map<List<Cell>, Field> settled = new HashMap<>();
    Deque<Field> open = new ArrayDeque<>(List.of(field.spawn(kind).orElseThrow()));
    Set<Piece> seen = new HashSet<>();
    while (!open.isEmpty()) {
      Field now = open.remove();
      for (Step<Field> step :
          List.of(
              now.left(0),
              now.right(0),
              now.down(0),
              now.rotate(0, Turn.CLOCKWISE),
              now.rotate(0, Turn.ANTICLOCKWISE))) {
        if (!step.events().isEmpty()) {
          settled.put(now.piece(0).cells(), step.orElseThrow());
        } else if (step.isAccepted() && seen.add(step.orElseThrow().piece(0))) {
          open.add(step.orElseThrow());
        }
      }
    }
    return settled;
  }

  private static Piece piece(char letter, char facing) {
    return new Piece(Kind.of(letter), new Cell(0, 0), Direction.values()[FACINGS.indexOf(facing)]);
  }
}
