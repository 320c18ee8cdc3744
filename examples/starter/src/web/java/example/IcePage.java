package example;

import io.github.movewright.web.WebPlayer;

/** {@link Ice} as a web page, which {@code mvn -Pweb package} makes. */
final class IcePage {
  public static void main(String[] args) {
    WebPlayer.show(PlayIce.pack(), PlayIce.daily());
  }
}
