package io.github.movewright.control.internal.offer;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.internal.TextHash;
import java.time.DateTimeException;
import java.time.LocalDate;

/** How a date becomes a seed. Links rest on it, so it never changes. */
public final class Daily {
  /** A daily puzzle's one option. */
  public static final String DATE = "date";

  private static final int SEED_BITS = 40;

  private Daily() {}

  /** Makes a seeded game for the date among some settings. */
  public static Presentation<?, ?> create(Playable seeded, Settings settings) {
    long seed = TextHash.fnv(seeded.id() + " " + dateIn(settings)) & ((1L << SEED_BITS) - 1);
    Settings saved = Presets.only(settings, name -> !name.equals(DATE));
    return seeded.create(saved.orElse(Presets.first(seeded).with(Presets.SEED, seed)));
  }

  private static LocalDate dateIn(Settings settings) {
    String text = settings.text(DATE).strip();
    String expected = "expected a date such as 2031-12-24, but got " + Printable.quoted(text);
    if (!text.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}")) {
      throw new IllegalArgumentException(expected);
    }
    String[] parts = text.split("-", -1);
    try {
      return LocalDate.of(
          Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
    } catch (DateTimeException noSuchDay) {
      throw new IllegalArgumentException(expected, noSuchDay);
    }
  }
}
