package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Direction;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One tick: every bot and acting element whose time has come takes a turn, oldest first. */
final class TurnScheduler {
  private static final List<Direction> DIRECTIONS = List.of(Direction.values());

  private TurnScheduler() {}

  static Step.Accepted<HuntState> tick(HuntRules rules, HuntState state) {
    long now = state.ticks() + 1;
    Stage stage = new Stage(rules, state, now);
    for (Element element : state.field().tracked()) {
      int interval = element instanceof HuntPlayer ? rules.botInterval : element.kind().interval;
      if (element.id != HuntPlayer.HUMAN_NUMBER
          && interval > 0
          && (now - element.since) % interval == 0
          && !stage.field().isFinal()) {
        stage.withOwnDice(() -> takeTurn(stage, element));
      }
    }
    return stage.finish();
  }

  private static void takeTurn(Stage stage, Element element) {
    Element actor = stage.field().current(element);
    if (actor instanceof HuntPlayer bot && bot.isAlive()) {
      moveBot(stage, bot);
    } else if (actor != null && actor.kind().action != null) {
      var action = actor.kind().action;
      RuleException.call(
          actor.kind().name,
          () -> "the turn of the " + actor,
          () -> {
            action.act(stage, actor);
            return true;
          });
    }
  }

  private static void moveBot(Stage stage, HuntPlayer bot) {
    Direction chosen = choice(stage, bot).orElse(null);
    if (chosen != null && !findsNoRoom(stage, bot, chosen)) {
      return;
    }
    Direction direction = stage.dice().pick(DIRECTIONS);
    for (int turn = 0; turn < DIRECTIONS.size() && !stage.field().isFinal(); turn++) {
      if (direction != chosen && !findsNoRoom(stage, bot, direction)) {
        return;
      }
      direction = direction.clockwise();
    }
  }

  private static Optional<Direction> choice(Stage stage, HuntPlayer bot) {
    HuntRules.NamedStrategy named = stage.rules.strategyOf(bot);
    return RuleException.call(
        named.name(),
        () -> "the view of " + bot,
        () ->
            Objects.requireNonNull(
                named.strategy().choose(stage.viewOf(bot), stage.dice()),
                "a strategy returns a direction or Optional.empty(), not null"));
  }

  private static boolean findsNoRoom(Stage stage, HuntPlayer bot, Direction direction) {
    return stage.step(bot, bot.cell().step(direction)) == ElementMover.Outcome.NO_ROOM;
  }
}
