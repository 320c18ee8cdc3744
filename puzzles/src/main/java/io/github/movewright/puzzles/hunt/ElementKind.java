package io.github.movewright.puzzles.hunt;

import io.github.movewright.view.Colour;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sort of element and its rules. Kinds with the same name are equal.
 *
 * <pre>{@code
 * ElementKind trap =
 *     ElementKind.builder("trap", '^', Size.of(0, 1))
 *         .drawn(Colour.RED)
 *         .remembered()
 *         .onMeeting((stage, self, other) -> {
 *           if (other instanceof HuntPlayer player) {
 *             stage.addHealth(player, -30);
 *           }
 *         })
 *         .build();
 * }</pre>
 *
 * <p>Rules must be pure: they learn everything from their arguments, draw chance from {@link
 * Stage#dice}, and change nothing but the stage. Otherwise a replay would not be exact. An element
 * has no data but its kind and cell: for one that changes, such as a door that opens, replace it by
 * another kind.
 */
public final class ElementKind {
  /** Does nothing but stand in the way. */
  public static final ElementKind WALL =
      new Builder("wall", '▓', Size.WHOLE).drawn(Colour.GREY).remembered().build();

  /** Gives its points to the first player to meet it, and leaves the field. */
  public static final ElementKind TREASURE =
      new Builder("treasure", '♦', Size.WHOLE)
          .drawn(Colour.YELLOW)
          .remembered()
          .onMeeting(CollisionRules::yieldTreasure)
          .build();

  /** The player who makes the game's moves. */
  public static final ElementKind HUMAN = player("human", '☺', Colour.GREEN).build();

  /** A player who follows a {@link Strategy}. */
  public static final ElementKind BOT = player("bot", '♀', Colour.BLUE).build();

  /** A bot that, while alive, takes health from every player it meets. */
  public static final ElementKind EVIL_BOT =
      player("evil-bot", '♂', Colour.RED).onMeeting(CollisionRules::hurt).build();

  final String name;
  final char glyph;
  final Size size;
  final boolean moving;
  final boolean remembered;

  /** Null if it is not drawn. */
  final @Nullable Colour colour;

  final @Nullable Meeting meeting;
  final @Nullable Behaviour action;
  final int interval;

  private ElementKind(Builder builder) {
    name = builder.name;
    glyph = builder.glyph;
    size = builder.size;
    moving = builder.moving;
    remembered = builder.remembered;
    colour = builder.colour;
    meeting = builder.meeting;
    action = builder.action;
    interval = builder.interval;
  }

  /**
   * Starts a kind that is fixed, is neither drawn nor remembered, and does nothing.
   *
   * @param name lower-case letters, digits and hyphens; saved games know the kind by it
   * @param glyph what stands for it in a text field and, if it is drawn, on screen
   * @param size how much of a cell each element takes
   * @throws IllegalArgumentException if the name or glyph is malformed or the hunt's own
   */
  public static Builder builder(String name, char glyph, Size size) {
    HuntKit.requireName("kind", name);
    if (!FieldText.isSpare(glyph)) {
      throw new IllegalArgumentException(
          "the glyph of "
              + name
              + " must be visible and mean nothing else in a text field, but is "
              + FieldText.describe(glyph));
    }
    if (FieldText.BUILT_IN.stream().anyMatch(kind -> kind.name.equals(name))) {
      throw new IllegalArgumentException("the hunt has a kind named " + name + " already");
    }
    return new Builder(name, glyph, Objects.requireNonNull(size, "size"));
  }

  boolean isPlayer() {
    return equals(HUMAN) || equals(BOT) || equals(EVIL_BOT);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof ElementKind that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }

  private static Builder player(String name, char glyph, Colour colour) {
    return new Builder(name, glyph, Size.of(1, 5)).moving().drawn(colour);
  }

  /** A collision rule: what an element does to one that it meets, whichever of them moves. */
  @FunctionalInterface
  public interface Meeting {
    /** Lets {@code self} meet {@code other}. The mover is still on the cell that it comes from. */
    void meet(Stage stage, Element self, Element other);
  }

  /** What an element does of its own accord. */
  @FunctionalInterface
  public interface Behaviour {
    /** Takes one turn of {@code self}. */
    void act(Stage stage, Element self);
  }

  /** Collects what a kind opts into. */
  public static final class Builder {
    private final String name;
    private final char glyph;
    private final Size size;
    private boolean moving;
    private boolean remembered;
    private @Nullable Colour colour;
    private @Nullable Meeting meeting;
    private @Nullable Behaviour action;
    private int interval;

    private Builder(String name, char glyph, Size size) {
      this.name = name;
      this.glyph = glyph;
      this.size = size;
    }

    /** Lets its elements be {@linkplain Stage#send sent} to other cells. */
    public Builder moving() {
      moving = true;
      return this;
    }

    /** Shows its glyph on screen, and its elements to the players. */
    public Builder drawn(Colour colour) {
      this.colour = Objects.requireNonNull(colour, "colour");
      return this;
    }

    /** Keeps it in the memory of players who see it, until they see that it has gone. */
    public Builder remembered() {
      remembered = true;
      return this;
    }

    /** Sets the collision rule. */
    public Builder onMeeting(Meeting rule) {
      meeting = Objects.requireNonNull(rule, "rule");
      return this;
    }

    /** Lets each element act every so many ticks, counted from when it came onto the field. */
    public Builder every(int ticks, Behaviour rule) {
      if (ticks < 1) {
        throw new IllegalArgumentException(
            name + " must act every 1 or more ticks, but got " + ticks);
      }
      interval = ticks;
      action = Objects.requireNonNull(rule, "rule");
      return this;
    }

    /** Returns the kind. */
    public ElementKind build() {
      return new ElementKind(this);
    }
  }
}
