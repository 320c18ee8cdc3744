package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Settings;
import io.github.movewright.match.GameFactory;
import io.github.movewright.puzzles.hunt.HuntRules.NamedStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The kinds and strategies from which hunts are made. Rules are code and are not saved, so settings
 * and files only name them; the kit that made a game also loads it. Immutable.
 *
 * <pre>{@code
 * HuntKit kit = HuntKit.standard().withKind(trap).withStrategy("shy", shy);
 * Hunt hunt = kit.create(Settings.empty().with("scatter", "5 trap").with("strategy", "shy"));
 * }</pre>
 */
public final class HuntKit implements GameFactory {
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]*");
  private static final HuntKit STANDARD =
      new HuntKit(List.of(), List.of())
          .withStrategy("search", Strategy.search())
          .withStrategy("wander", (view, dice) -> Optional.empty());

  /** The user's own. */
  final List<ElementKind> kinds;

  private final List<NamedStrategy> strategies;

  private HuntKit(List<ElementKind> kinds, List<NamedStrategy> strategies) {
    this.kinds = kinds;
    this.strategies = strategies;
  }

  /** Returns the hunt's own kinds, and the strategies {@code search} and {@code wander}. */
  public static HuntKit standard() {
    return STANDARD;
  }

  /**
   * Returns this kit with a kind, which the settings {@code field} and {@code scatter} can then
   * use.
   *
   * @throws IllegalArgumentException if its name or glyph is taken
   */
  public HuntKit withKind(ElementKind kind) {
    for (ElementKind known : Stream.concat(FieldText.BUILT_IN.stream(), kinds.stream()).toList()) {
      if (known.equals(kind) || known.glyph == kind.glyph) {
        throw new IllegalArgumentException(
            "the kind " + kind + " has the same name or glyph as " + known.glyph + " " + known);
      }
    }
    return new HuntKit(plus(kinds, kind), strategies);
  }

  /**
   * Returns this kit with a strategy, which the setting {@code strategy} can then name.
   *
   * @param name lower-case letters, digits and hyphens
   * @throws IllegalArgumentException if the name is malformed or taken
   */
  public HuntKit withStrategy(String name, Strategy strategy) {
    requireName("strategy", name);
    if (strategies.stream().anyMatch(known -> known.name().equals(name))) {
      throw new IllegalArgumentException("the kit has a strategy named " + name + " already");
    }
    Objects.requireNonNull(strategy, "strategy");
    return new HuntKit(kinds, plus(strategies, new NamedStrategy(name, strategy)));
  }

  @Override
  public String id() {
    return Hunt.ID;
  }

  /**
   * Makes a hunt, with {@link Hunt#defaults} for the settings that are missing.
   *
   * @throws IllegalArgumentException if a setting is unknown or malformed, or no start can be
   *     found; the message names the cause
   */
  @Override
  public Hunt create(Settings settings) {
    return new Hunt(settings, this);
  }

  List<ElementKind> kindsNamed(String names) {
    return itemsOf(names).stream().distinct().map(name -> kindAmong(kinds, name)).toList();
  }

  static ElementKind kindAmong(List<ElementKind> kinds, String name) {
    return named("kind", name, kinds, ElementKind::toString);
  }

  List<NamedStrategy> strategiesNamed(String names) {
    List<String> each = itemsOf(names);
    return (each.isEmpty() ? List.of(names) : each)
        .stream().map(name -> named("strategy", name, strategies, NamedStrategy::name)).toList();
  }

  /** Splits a setting at its commas. */
  static List<String> itemsOf(String list) {
    return Stream.of(list.split(",", -1)).map(String::strip).filter(s -> !s.isEmpty()).toList();
  }

  static void requireName(String what, String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "the name of a "
              + what
              + " is a lower-case letter, then such letters, digits or hyphens,"
              + " but got \""
              + name
              + "\"");
    }
  }

  private static <T> T named(String what, String name, List<T> all, Function<T, String> nameOf) {
    for (T each : all) {
      if (nameOf.apply(each).equals(name)) {
        return each;
      }
    }
    String known = all.isEmpty() ? "none" : String.join(", ", all.stream().map(nameOf).toList());
    throw new IllegalArgumentException(
        "unknown " + what + " \"" + name + "\": this game's HuntKit has " + known);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return List.copyOf(longer);
  }
}
