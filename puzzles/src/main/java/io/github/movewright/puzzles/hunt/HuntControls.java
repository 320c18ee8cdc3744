package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Settings;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Scene;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The hunt's keys and cue, and the choices that belong to the screen. */
final class HuntControls {
  private static final String SHOWN = "shown";
  private static final String FULL = "full view";

  private final int logLines;
  private final int cueHertz;
  private final int cueStep;
  private final Duration cueLength;

  HuntControls(Settings settings) {
    logLines = HuntOption.LOG_LINES.integerIn(settings);
    cueHertz = HuntOption.CUE_HERTZ.integerIn(settings);
    cueStep = HuntOption.CUE_STEP.integerIn(settings);
    cueLength = Duration.ofMillis(HuntOption.CUE_MILLIS.integerIn(settings));
  }

  Presentation<HuntState, Direction> presentationOf(Hunt hunt) {
    PresentationBuilder<HuntState, Direction> builder =
        Presentation.builder(hunt, scene -> new HuntLooks(hunt, scene).screen(logLines))
            .title("Treasure hunt")
            .repeating(Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT)
            .cue(HuntEvent.NoRoom.class, this::cue)
            .trails(state -> Trails.marks(state, hunt.rules.sight))
            .cover(() -> HuntLooks.cover(hunt.start()))
            .adviser(new HuntAdviser())
            .replayAtEnd();
    for (Direction direction : Direction.values()) {
      builder.key(Key.arrow(direction), "move", scene -> Action.play(direction));
    }
    return builder
        .key(Key.of('V'), "watch the next player", scene -> Action.choose(SHOWN, nextShown(scene)))
        .key(Key.of('L'), "mute or unmute them", scene -> toggle(scene, logOf(shown(scene))))
        .key(Key.of('F'), "show the whole maze", scene -> toggle(scene, FULL))
        .key(Key.of('E'), "end the game", scene -> Action.end())
        .build();
  }

  /** Returns the player whose view is shown. */
  static HuntPlayer shown(Scene<HuntState> scene) {
    List<HuntPlayer> players = scene.state().players();
    return players.get(scene.choice(SHOWN) % players.size());
  }

  static boolean showsFullView(Scene<HuntState> scene) {
    return scene.choice(FULL) == 1;
  }

  static boolean isLogged(Scene<HuntState> scene, HuntPlayer player) {
    return scene.choice(logOf(player)) == 0;
  }

  private static int nextShown(Scene<HuntState> scene) {
    return (scene.choice(SHOWN) + 1) % scene.state().players().size();
  }

  private static String logOf(HuntPlayer player) {
    return "log " + player.number();
  }

  private static Action<Direction> toggle(Scene<HuntState> scene, String choice) {
    return Action.choose(choice, 1 - scene.choice(choice));
  }

  // Wandering bots walk into walls several times a second, so only the human's steps sound.
  private Optional<Cue> cue(HuntEvent.NoRoom failure) {
    if (!failure.mover().kind().equals(ElementKind.HUMAN) || cueLength.isZero()) {
      return Optional.empty();
    }
    long hertz = cueHertz + (long) cueStep * failure.inTheWay().size();
    return Optional.of(Cue.of((int) Math.min(hertz, HuntOption.CUE_HERTZ.most()), cueLength));
  }
}
