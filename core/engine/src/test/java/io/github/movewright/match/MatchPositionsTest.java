package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class MatchPositionsTest {
  private final PlainGame<String, String> words =
      PlainGame.endless("", List.of("a", "b", "c", "d"), String::concat);

  @Test
  void theCountOfUndosIsWhatUndoingTakes() {
    for (int wanted = 0; wanted <= 4; wanted++) {
      Match<String, String> match = words.after("a");
      match.note("mark", "1");
      match.note("mark", "2");
      match.asOneStep(
          () -> {
            match.play("b");
            match.play("c");
          });
      match.play("d");
      match.note("mark", "3");

      int foretold = match.undosTo(wanted);
      int undos = 0;
      for (; match.position() > wanted; undos++) {
        match.undo();
      }
      assertThat(foretold).isEqualTo(undos);
    }
  }

  @Test
  void aTrackGoesOnlyToMomentsThatTheRecordHas() {
    Match<String, String> match = Match.of(words);
    match.advance(2);
    match.play("a");
    match.advance(3);
    match.play("b");
    MatchTrack<String, String, String> track =
        MatchTrack.of(words, match.history(), start -> start, (before, step) -> step.state());

    for (int position = -1; position <= 3; position++) {
      for (int time = 0; time <= 7; time++) {
        int moves = position;
        int tick = time;
        if ((moves == 0 && tick <= 2)
            || (moves == 1 && tick >= 2 && tick <= 5)
            || (moves == 2 && tick >= 5)) {
          track.seek(moves, tick);
          assertThat(track.value()).isEqualTo("ab".substring(0, moves));
        } else {
          assertThatIllegalArgumentException().isThrownBy(() -> track.seek(moves, tick));
        }
      }
    }
  }
}
