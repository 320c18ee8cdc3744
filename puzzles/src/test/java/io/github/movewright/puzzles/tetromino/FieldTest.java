package io.github.movewright.puzzles.tetromino;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FieldTest {
  private static final List<Rotation> RULES =
      List.of(Rotation.plain(), Rotation.superRotationSystem());

  @Test
  void anUprightIErasesTwoLinesThatAreApart() {
    Field field = Field.empty().withSettled("oo........", "ooooooooo.", "o.ooooooo.", "ooooooooo.");

    Step.Accepted<Field> erased = uprightIInLastColumn(field).drop(0).orElseThrow().eraseLines();

    assertThat(erased.state()).isEqualTo(Field.empty().withSettled("oo.......i", "o.oooooooi"));
    Field between = Field.empty().withSettled("oo.......i", "o.oooooooi", "oooooooooi");
    assertThat(erased.events())
        .containsExactly(
            new Field.LineErased(17, between), new Field.LineErased(19, erased.state()));
  }

  @Test
  void anUprightIAtTheFootOfAWellCannotTurn() {
    String[] rows = Collections.nCopies(6, "ooooooooo.").toArray(String[]::new);
    Field field =
        uprightIInLastColumn(Field.empty().withSettled(rows))
            .moveTo(0, new Cell(7, 16))
            .orElseThrow();

    for (Rotation rule : RULES) {
      for (Turn turn : Turn.values()) {
        assertThat(field.withRotation(rule).rotate(0, turn).refusal())
            .contains(Obstacle.NO_ROOM_TO_TURN);
      }
    }
  }

  @Test
  void theDefaultRuleDoesNotKick() {
    Field atWall = uprightIInLastColumn(Field.empty());

    assertThat(atWall.rotate(0, Turn.CLOCKWISE).isAccepted()).isFalse();
    assertThat(atWall.withRotation(RULES.get(1)).rotate(0, Turn.CLOCKWISE).orElseThrow().pieces())
        .containsExactly(new Piece(Kind.I, new Cell(6, 0), Direction.DOWN));
  }

  @Test
  void laterIdsMoveUpWhenAPieceSettles() {
    Field field = Field.of(8, 4);
    for (Kind kind : List.of(Kind.O, Kind.T, Kind.S)) {
      int id = field.pieces().size();
      Step<Field> step = field.spawn(kind, new Cell(Math.max(0, 3 * id - 1), 0));
      assertThat(step.events()).containsExactly(new Field.Spawned(id));
      field = step.orElseThrow();
    }

    Step<Field> step = field.drop(1);

    Field after = step.orElseThrow();
    assertThat(after).hasToString("OO....SS\nOO...SS.\n...t....\n..ttt...");
    assertThat(after.ownerOf(new Cell(7, 0))).hasValue(1);
    assertThat(after.ownerOf(new Cell(3, 2))).isEmpty();
    assertThat(step.events())
        .containsExactly(
            new Field.Settled(1, new Piece(Kind.T, new Cell(2, 2), Direction.UP), after));
  }

  @Test
  void aPieceStoppedOnlyByALiveOneStaysLive() {
    Field field = Field.of(2, 6).spawn(Kind.O, new Cell(0, 4)).orElseThrow();

    field = field.spawn(Kind.O).orElseThrow().drop(1).orElseThrow();

    assertThat(field).hasToString("..\n..\nOO\nOO\nOO\nOO");
    assertThat(field.down(1).refusal()).contains(Obstacle.LIVE_PIECE);
    assertThat(field.drop(1).refusal()).contains(Obstacle.LIVE_PIECE);
    assertThat(field.down(0).orElseThrow().down(0).orElseThrow().pieces()).isEmpty();
  }

  @Test
  void newPiecesAreCentred() {
    Set<String> tops = new HashSet<>();
    for (Kind kind : Kind.values()) {
      tops.add(Field.of(10, 2).spawn(kind).orElseThrow().toString());
    }

    assertThat(tops)
        .hasSize(7)
        .contains("....OO....\n....OO....", "..........\n...IIII...", "....T.....\n...TTT....");
  }

  @Test
  void saysWhatIsWrong() {
    Field field = Field.empty().spawn(Kind.T).orElseThrow();

    assertThat(field.spawn(Kind.O).refusal()).contains(Obstacle.LIVE_PIECE);
    assertThat(Field.of(3, 9).spawn(Kind.I).refusal()).contains(Obstacle.FIELD_TOO_SMALL);
    assertThat(Field.of(9, 1).spawn(Kind.O).refusal()).contains(Obstacle.FIELD_TOO_SMALL);
    assertThat(Field.of(4, 1).spawn(Kind.I).orElseThrow()).hasToString("IIII");
    assertThat(field.left(4).refusal().orElseThrow().reason())
        .isEqualTo("no live piece has the id 4; expected 0 to 0");
    assertThat(field.ghostOf(-1)).isEmpty();
    for (int far : new int[] {Integer.MAX_VALUE, Integer.MIN_VALUE}) {
      assertThat(field.moveTo(0, new Cell(far, 0)).refusal()).contains(Obstacle.EDGE);
      assertThat(field.spawn(Kind.T, new Cell(0, far)).refusal()).contains(Obstacle.EDGE);
    }
    assertThatThrownBy(() -> Kind.of('q')).hasMessageContainingAll("'q'", "i, j, l, o, s, t or z");
    assertThatThrownBy(() -> Field.of(0, 5)).hasMessageContaining("0 by 5");
    assertThatThrownBy(() -> field.kindAt(new Cell(10, 0)))
        .hasMessageContainingAll("10,0", "10 by 20");
    assertThatThrownBy(() -> field.ownerOf(new Cell(0, -1))).hasMessageContaining("0,-1");
    assertThatThrownBy(() -> field.withSettled("oo")).hasMessageContaining("a row of 10 cells");
    assertThatThrownBy(() -> Field.of(1, 1).withSettled("o", "o"))
        .hasMessageContaining("at most 1");
    assertThatThrownBy(() -> Field.of(2, 2).spawn(Kind.O).orElseThrow().withSettled("o."))
        .hasMessageContaining("live piece 0");
  }

  @Test
  void aUsersRuleCannotBreakTheField() {
    Field field = Field.empty().spawn(Kind.T).orElseThrow();
    Rotation wild = (piece, turn, fits) -> Optional.of(piece.shifted(50, 0));
    Rotation broken =
        (piece, turn, fits) -> Optional.of(piece.shifted(List.<Integer>of().get(0), 0));

    assertThat(field.withRotation(wild).rotate(0, Turn.CLOCKWISE).refusal())
        .contains(Obstacle.EDGE);
    assertThatThrownBy(() -> field.withRotation(broken).rotate(0, Turn.CLOCKWISE))
        .isInstanceOf(RuleException.class);
    Rotation alchemy =
        (piece, turn, fits) -> Optional.of(new Piece(Kind.Z, piece.position(), piece.facing()));
    assertThatThrownBy(() -> field.withRotation(alchemy).rotate(0, Turn.CLOCKWISE))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("changed the piece");
  }

  @Test
  void worksOnAFieldThatCouldNotBeCopied() {
    Field field = Field.of(100_000, 10_000_000).spawn(Kind.O).orElseThrow().drop(0).orElseThrow();

    assertThat(field.kindAt(new Cell(50_000, 9_999_998))).contains(Kind.O);
    assertThat(field.eraseLines().state()).isEqualTo(field);
  }

  private static Field uprightIInLastColumn(Field field) {
    Field upright = field.spawn(Kind.I).orElseThrow().rotate(0, Turn.CLOCKWISE).orElseThrow();
    return upright.moveTo(0, new Cell(7, 0)).orElseThrow();
  }
}
