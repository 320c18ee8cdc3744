package io.github.movewright.puzzles.tetromino;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FieldProperties {
  @Property(seed = "1", tries = 150)
  void agreesWithAPlainField(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    int width = dice.pick(List.of(2, 4, 4, 5, 10, 70));
    int height = 4 + dice.below(30);
    List<String> rows = Stream.generate(() -> row(dice, width)).limit(dice.below(height)).toList();
    PlainField plain = new PlainField(width, height, rows);
    boolean over = dice.below(2) == 0;
    Field empty = Field.of(width, height).withGameOver(over);
    Field field = empty.withSettled(rows.toArray(String[]::new));
    for (int step = 0; step < 120; step++) {
      field = afterRandomOperation(dice, field, plain);
      assertThat(field.toString()).isEqualTo(plain.toString());
      assertThat(field.pieces()).isEqualTo(plain.live());
    }
    while (!field.pieces().isEmpty()) {
      field = field.withoutPiece(0);
    }
    assertThat(field.isGameOver()).isEqualTo(over);
    assertThat(field)
        .isEqualTo(empty.withSettled(plain.settled()))
        .hasSameHashCodeAs(empty.withSettled(plain.settled()));
  }

  @Property(seed = "2", tries = 20)
  void theTreeOfRowsIsAListAndStaysShallow(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    PileRow blank = PileRow.blank(1);
    List<PileRow> list = new ArrayList<>();
    RowTree tree = null;
    for (int step = 0; step < 1500; step++) {
      if (step < 600 || list.isEmpty() || dice.below(4) == 0) {
        list.add(new PileRow(blank.letters(), step + 2));
        tree = RowTree.with(tree, list.size() - 1, list.get(list.size() - 1));
      } else {
        int index = dice.below(2) * dice.below(list.size());
        list.remove(index);
        tree = RowTree.without(tree, index);
      }
    }
    for (int index = 0; index < list.size(); index++) {
      assertThat(RowTree.get(tree, index, blank)).isSameAs(list.get(index));
    }
    assertThat(RowTree.size(tree)).isEqualTo(list.size());
    assertThat(RowTree.depth(tree)).isLessThan((int) (Math.log(list.size()) / Math.log(4.0 / 3)));
  }

  private static Field afterRandomOperation(Dice dice, Field field, PlainField plain) {
    Cell place =
        new Cell(dice.below(Math.min(8, field.width()) + 1) - 1, dice.below(field.height()) - 1);
    int operation = dice.below(10);
    if (operation == 9) {
      Step.Accepted<Field> erased = field.eraseLines();
      assertThat(erased.events()).hasSize(plain.erase());
      return erased.state();
    }
    if (operation > 6 || plain.live().isEmpty()) {
      Piece fresh = new Piece(dice.pick(List.of(Kind.values())), place, Direction.UP);
      return agreed(field, field.spawn(fresh.kind(), place), plain.spawn(fresh));
    }
    int id = dice.below(plain.live().size());
    Piece piece = plain.live().get(id);
    Turn turn = dice.pick(List.of(Turn.values()));
    Piece moved = new Piece(piece.kind(), place, piece.facing());
    return switch (operation) {
      case 0 -> agreed(field, field.left(id), plain.move(id, piece.shifted(-1, 0)));
      case 1 -> agreed(field, field.right(id), plain.move(id, piece.shifted(1, 0)));
      case 2 -> agreed(field, field.rotate(id, turn), plain.move(id, piece.turned(turn)));
      case 3 -> agreed(field, field.moveTo(id, place), plain.move(id, moved));
      case 4, 5 -> agreed(field, field.down(id), plain.down(id));
      default -> agreed(field, field.drop(id), plain.drop(id));
    };
  }

  private static Field agreed(Field before, Step<Field> step, boolean acted) {
    assertThat(step.isAccepted()).isEqualTo(acted);
    return acted ? step.orElseThrow() : before;
  }

  private static String row(Dice dice, int width) {
    double gaps = dice.pick(List.of(0.0, 0.3, 0.8, 1.0));
    return Stream.generate(() -> dice.fraction() < gaps ? "." : "z")
        .limit(width)
        .collect(Collectors.joining());
  }
}
