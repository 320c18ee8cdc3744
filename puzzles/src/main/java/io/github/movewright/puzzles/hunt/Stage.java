package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Event;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The hunt in the middle of a move or tick, as a rule reads and changes it. What is done to a stage
 * becomes the next state; no earlier state changes. Once that state is made, changing the stage is
 * an {@link IllegalStateException}.
 *
 * <p>An element given to a method may be out of date: the stage acts on it as it is now, and does
 * nothing if it has left the field.
 */
public final class Stage {
  final HuntRules rules;

  private final long ticks;
  private final List<Event> events = new ArrayList<>();
  private final ElementMover steps = new ElementMover(this);
  private HuntField field;
  private PatriciaTrie<Memory> memories;
  private Dice dice;
  private long nextId;
  private boolean finished;

  Stage(HuntRules rules, HuntState state, long ticks) {
    this.rules = rules;
    this.ticks = ticks;
    field = state.field();
    memories = state.memories;
    dice = state.chance.dice();
    nextId = state.nextId;
  }

  /** Returns the field as it is now. */
  public HuntField field() {
    return field;
  }

  /** Returns the dice, which are seeded from the state. */
  public Dice dice() {
    return dice;
  }

  /**
   * Puts a new element on a cell, with no meetings. A bot joins the players.
   *
   * @return the element, or nothing if it does not fit or the cell is off the field
   * @throws IllegalArgumentException for a second human
   */
  public Optional<Element> add(ElementKind kind, Cell cell) {
    requireOpen();
    if (kind.equals(ElementKind.HUMAN) && nextId != HuntPlayer.HUMAN_NUMBER) {
      throw new IllegalArgumentException("a hunt has only one human");
    }
    Size size = rules.sizeOf(kind);
    if (!field.contains(cell) || !size.fitsAmong(field.at(cell))) {
      return Optional.empty();
    }
    Element element =
        kind.moving || kind.action != null
            ? new Element(nextId++, ticks, kind, size, cell)
            : new Element(Element.ANONYMOUS, 0, kind, size, cell);
    if (kind.isPlayer()) {
      String name = kind.equals(ElementKind.HUMAN) ? rules.name : "bot " + element.id;
      element = new HuntPlayer(element, name, rules.health, 0);
    }
    field = field.with(element);
    look(element);
    return Optional.of(element);
  }

  /**
   * Takes an element off the field. A treasure leaves every memory too.
   *
   * @throws IllegalArgumentException for the human
   */
  public void remove(Element element) {
    requireOpen();
    if (element.kind().equals(ElementKind.HUMAN)) {
      throw new IllegalArgumentException("the human cannot be removed; take its health instead");
    }
    Element current = field.current(element);
    if (current == null) {
      return;
    }
    field = field.without(current);
    if (current instanceof HuntPlayer) {
      memories = memories.without(current.id);
    } else if (current.kind().equals(ElementKind.TREASURE)) {
      forgetTreasure(current.cell());
    }
  }

  /**
   * Sends a moving element to any cell, with the meetings and failures of a step. The dead stay
   * where they are. A meeting may divert the mover, but only once in a step, so that two
   * teleporters do not pass it to and fro for ever.
   *
   * @return whether it arrived on that cell
   * @throws IllegalArgumentException if its kind is fixed
   */
  public boolean send(Element element, Cell target) {
    requireOpen();
    if (!element.kind().moving) {
      throw new IllegalArgumentException(
          "cannot send the " + element + " to " + target + ": its kind is fixed");
    }
    return step(element, target) == ElementMover.Outcome.ARRIVED;
  }

  /** Adds to a living player's health, or takes from it, down to 0 at the least. */
  public void addHealth(HuntPlayer player, int amount) {
    requireOpen();
    if (field.current(player) instanceof HuntPlayer now && now.isAlive()) {
      change(now, Math.max(0, sum(now.health(), amount)), now.score());
    }
  }

  /** Adds to a player's score, or takes from it. */
  public void addScore(HuntPlayer player, int amount) {
    requireOpen();
    if (field.current(player) instanceof HuntPlayer now) {
      change(now, now.health(), sum(now.score(), amount));
    }
  }

  /** Adds an event to those of this move or tick. */
  public void report(Event event) {
    requireOpen();
    events.add(Objects.requireNonNull(event, "event"));
  }

  ElementMover.Outcome step(Element mover, Cell target) {
    return steps.take(mover, target);
  }

  void relocate(Element element, Cell target) {
    field = field.replacing(element, element.on(target));
  }

  /** Lets an element, if it is a player, remember what it sees. */
  void look(Element element) {
    if (field.current(element) instanceof HuntPlayer player) {
      Memory before = Objects.requireNonNullElse(memories.get(player.id), Memory.empty());
      memories = memories.with(player.id, rules.sight.look(field, player.cell(), before));
    }
  }

  PlayerView viewOf(HuntPlayer player) {
    return new PlayerView(rules, field, player, Objects.requireNonNull(memories.get(player.id)));
  }

  /** Runs a turn on dice of its own, so that how often it throws them changes no other turn. */
  void withOwnDice(Runnable turn) {
    Dice shared = dice;
    dice = Chance.seeded(shared.bits()).dice();
    turn.run();
    dice = shared;
  }

  Step.Accepted<HuntState> finish() {
    finished = true;
    return Step.to(new HuntState(field, memories, ticks, dice.rest(), nextId), events);
  }

  private void requireOpen() {
    if (finished) {
      throw new IllegalStateException(
          "this stage's move or tick is over; use the one that the rule is given");
    }
  }

  private void change(HuntPlayer player, int health, int score) {
    if (health != player.health() || score != player.score()) {
      HuntPlayer changed = new HuntPlayer(player, player.name(), health, score);
      field = field.replacing(player, changed);
      report(new HuntEvent.PlayerChanged(changed));
    }
  }

  private void forgetTreasure(Cell cell) {
    if (field.holds(ElementKind.TREASURE, cell)) {
      return;
    }
    for (long number : memories.list((key, memory) -> key)) {
      Memory memory = Objects.requireNonNull(memories.get(number));
      if (ElementKind.TREASURE.equals(memory.kindAt(cell.x(), cell.y()))) {
        memories = memories.with(number, memory.remove(cell));
      }
    }
  }

  private static int sum(int one, int other) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, (long) one + other));
  }
}
