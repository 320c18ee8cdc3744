package io.github.movewright.control.internal.keep;

import io.github.movewright.view.internal.TextHash;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name under which a match is stored. It says all that a menu needs, so the list of a storage's
 * names is the only index. Places and stamps are drawn from one counter, so a higher one is a later
 * one.
 *
 * @param slot shared by all matches of one game or level
 * @param id the same from one revision to the next
 * @param revision fresh for each change in play, so that no run writes over another's
 * @param place its order in the slot, where Undo leads to the match before it
 * @param stamp highest for the match that the slot opens with
 * @param address the digests of the links to its start, without and with a secret seed
 */
public record KeptName(
    String slot, String id, String revision, long place, long stamp, Phase phase, String address) {
  private static final Pattern FORM =
      Pattern.compile(
          "([^.]+)\\.(\\w+)\\.(\\w+)\\.(\\d{1,15})\\.(\\d{1,15})\\.(begun|playing|over)\\.(\\w+)"
              + "\\.match");

  /** How far a match has got. Only one that is being played holds play that would be missed. */
  public enum Phase {
    BEGUN,
    PLAYING,
    OVER
  }

  static Optional<KeptName> parse(String name) {
    Matcher parts = FORM.matcher(name);
    return parts.matches()
        ? Optional.of(
            new KeptName(
                parts.group(1),
                parts.group(2),
                parts.group(3),
                Long.parseLong(parts.group(4)),
                Long.parseLong(parts.group(5)),
                Phase.valueOf(parts.group(6).toUpperCase(Locale.ROOT)),
                parts.group(7)))
        : Optional.empty();
  }

  static String randomWord() {
    return TextHash.of(UUID.randomUUID().toString());
  }

  KeptName at(long newPlace, long newStamp) {
    return new KeptName(slot, id, revision, newPlace, newStamp, phase, address);
  }

  @Override
  public String toString() {
    String how = phase.name().toLowerCase(Locale.ROOT);
    return String.join(".", slot, id, revision, place + "." + stamp, how, address, "match");
  }
}
