package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Step;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.replay.TickClock;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SceneTrackProperties {
  private final Drift game = new Drift(997);
  private final Presentation<Integer, Integer> shown = game.looks().build();

  private Screen fromTheStart(Match<Integer, Integer> match) {
    Scene<Integer> scene = shown.scene(0);
    int next = 0;
    for (long time = 0; time <= match.time(); time++) {
      scene = time == 0 ? scene : shown.after(scene, game.tick(scene.state()));
      while (next < match.position() && match.history().get(next).time() == time) {
        scene =
            shown.after(
                scene,
                (Step.Accepted<Integer>)
                    game.play(scene.state(), match.history().get(next++).value()));
      }
    }
    assertThat(scene.state()).isEqualTo(match.state());
    return shown.screen(scene);
  }

  @Property(seed = "5", tries = 25)
  void logAndTrailsAreThoseOfPlayingFromTheStart(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    Match<Integer, Integer> match = Match.of(game);
    MatchTrack<Integer, Integer, Scene<Integer>> track = shown.track(match.history());
    track.seek(match.position(), match.time());
    match.listen(track::follow);
    ManualClock clock = TickClock.manual();
    for (int step = 0; step < 40; step++) {
      switch (dice.below(14)) {
        case 0 -> match.undo();
        case 1 -> match.redo();
        case 2 -> match.seekTime(dice.below((int) match.endTime() + 1));
        case 3 -> match.seekMove(dice.below(match.history().size() + 1));
        case 4 -> match.playBack(clock);
        case 5 -> clock.advance(dice.below(100));
        case 6 -> match.restart();
        case 7, 8, 9 -> match.advance(dice.below(150));
        default -> match.play(2 + dice.below(2));
      }
      assertThat(shown.screen(track.value())).isEqualTo(fromTheStart(match));
    }
  }

  @Test
  void aJumpInALongMatchPlaysLittleOfItAgain() {
    AtomicInteger steps = new AtomicInteger();
    Presentation<Integer, Integer> counting =
        game.looks()
            .trails(
                at -> {
                  steps.incrementAndGet();
                  return Map.of();
                })
            .build();
    MatchTrack<Integer, Integer, Scene<Integer>> track = counting.track(ReplayList.empty());
    track.seek(0, 100_000);
    steps.set(0);
    track.seek(0, 77_777);
    assertThat(track.value().state()).isEqualTo(77_777 % 997);
    assertThat(steps.get()).isLessThan(400);
  }

  @Test
  void aMomentThatTheRecordNeverHadIsRefused() {
    MatchTrack<Integer, Integer, Scene<Integer>> track =
        shown.track(ReplayList.<Integer>empty().append(5, 2));
    for (int[] moment : new int[][] {{-1, 0}, {2, 5}, {0, 6}, {1, 4}, {0, -1}}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> track.seek(moment[0], moment[1]))
          .withMessage("the record is never at move %d at tick %d", moment[0], moment[1]);
    }
  }
}
