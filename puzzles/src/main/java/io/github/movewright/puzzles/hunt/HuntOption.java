package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Settings;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every setting that has a default, with its bounds. The name is the constant's, in lower case. */
enum HuntOption {
  WIDTH(Use.MAZE, 21, 5, FieldText.LONGEST_SIDE),
  HEIGHT(Use.MAZE, 11, 5, FieldText.LONGEST_SIDE),
  LOOPS(Use.MAZE, 35, 0, 100),

  BOTS(Use.PLACING, 3, 0, 200),
  EVIL_PERCENT(Use.PLACING, 50, 0, 100),
  TREASURES(Use.PLACING, 7, 1, 2_000),
  PLAYER_GAP(Use.PLACING, 5, 0, 1_000),
  TREASURE_GAP(Use.PLACING, 2, 0, 1_000),
  SHARE_LINES(Use.PLACING, false),
  PLACER_LIMIT(Use.PLACING, 300_000, 0, 100_000_000),
  SCATTER(Use.PLACING, ""),

  SEED(Use.PLAY, 0),
  NAME(Use.PLAY, "you"),
  HEALTH(Use.PLAY, 100, 1, 1_000_000),
  DAMAGE(Use.PLAY, 10, 0, 1_000_000),
  POINTS(Use.PLAY, 50, 0, 1_000_000),
  WALL_SIZE(Use.PLAY, ElementKind.WALL.size),
  TREASURE_SIZE(Use.PLAY, ElementKind.TREASURE.size),
  PLAYER_SIZE(Use.PLAY, ElementKind.HUMAN.size),
  SIGHT(Use.PLAY, 5, 0, 50),
  LINE_OF_SIGHT(Use.PLAY, false),
  TICK_RATE(Use.PLAY, 10, 1, 1_000),
  BOT_INTERVAL(Use.PLAY, 2, 1, 1_000),
  SEARCH_CAP(Use.PLAY, 1_000, 1, 100_000),
  STRATEGY(Use.PLAY, "search"),

  LOG_LINES(Use.SCREEN, 5, 0, 100),
  CUE_HERTZ(Use.SCREEN, 500, 20, 20_000),
  CUE_STEP(Use.SCREEN, 100, 0, 20_000),
  CUE_MILLIS(Use.SCREEN, 10, 0, 5_000);

  /**
   * When a setting matters. A saved game holds its start in full, so it keeps only those of play.
   */
  enum Use {
    MAZE,
    PLACING,
    PLAY,
    SCREEN
  }

  private static final Pattern FRACTION = Pattern.compile("(\\d{1,9})(?:\\s*/\\s*(\\d{1,9}))?");

  final Use use;
  final String byDefault;
  final String key = name().toLowerCase(Locale.ROOT).replace('_', '-');

  private final int least;
  private final int most;

  HuntOption(Use use, Object byDefault) {
    this(use, byDefault, 0, 0);
  }

  HuntOption(Use use, Object byDefault, int least, int most) {
    this.use = use;
    this.byDefault = byDefault.toString();
    this.least = least;
    this.most = most;
  }

  int most() {
    return most;
  }

  int integerIn(Settings settings) {
    return settings.integer(key, least, most);
  }

  Size sizeIn(Settings settings) {
    Matcher parts = FRACTION.matcher(settings.text(key).strip());
    if (parts.matches()) {
      int numerator = Integer.parseInt(parts.group(1));
      int denominator = parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2));
      if (denominator > 0 && numerator <= denominator) {
        return Size.of(numerator, denominator);
      }
    }
    throw new IllegalArgumentException(
        key
            + " must be a fraction from 0 to 1, such as 1/5, but is \""
            + settings.text(key)
            + "\"");
  }
}
