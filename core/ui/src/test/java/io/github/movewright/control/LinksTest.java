package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Settings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LinksTest {
  private final Storage friends = new MemoryStorage();

  private static Driver at(String address, Storage storage) {
    return Driver.at(address, storage, Stairs.offered(), Stairs.pack(7, 9));
  }

  private static String linkAfter(String keys) {
    Driver player = at("#stairs?seed=3&top=30", new MemoryStorage());
    player.type(keys);
    player.run(Command.COPY_LINK);
    return player.links.get(0);
  }

  @Test
  void aLinkCarriesTheGameSoFarAndCostsTheFriendNoPlay() {
    Driver friend = at("#stairs?seed=3&top=30", friends);
    friend.type("222");
    friend.controller.follow(linkAfter("5n"));
    friend.pass(10);
    assertThat(friend.status()).contains("5 of 30", "notes 1");
    assertThat(friend.controller.address()).isEqualTo("#stairs?seed=3&top=30");

    Driver later = at(friend.controller.address(), friends);
    assertThat(later.status()).contains("5 of 30");
    later.run(Command.UNDO, Command.UNDO, Command.UNDO);
    assertThat(later.status()).contains("6 of 30");
  }

  @Test
  void aLinkOpensAsItIsCopiedOutOfAMessage() {
    String link = linkAfter("52");
    for (String copied : List.of(link + " \n", link + ").", "https://example.org/a.html" + link)) {
      Driver friend = at("#flights?level=2", friends);
      friend.controller.follow(copied);
      assertThat(friend.status()).contains("7 of 30");
    }
  }

  @Test
  void aLinkThatIsCutOrChangedAnywhereIsRefusedWithTheCause() {
    String link = linkAfter("52");
    Driver friend = at("#flights?level=2", friends);
    for (int at = "#stairs/".length(); at < link.length(); at++) {
      String other = link.charAt(at) == 'A' ? "B" : "A";
      for (String rest : List.of("", other + link.substring(at + 1))) {
        friend.controller.follow(link.substring(0, at) + rest);
        assertThat(friend.message()).contains("cut short or damaged");
      }
    }
    assertThat(friend.status()).contains("0 of 9");
  }

  @Test
  void aLinkThatIsTooLongIsNeitherMadeNorFollowed() {
    Driver player = at("#stairs", friends);
    player.type("n".repeat(2000));
    player.run(Command.COPY_LINK);
    assertThat(player.links).isEmpty();
    assertThat(player.message()).contains("too long for a link");
    player.controller.follow("#stairs/" + "A".repeat(40_000));
    assertThat(player.message()).contains("longer than 32000 characters");
  }

  @Test
  void aBadAddressIsExplainedOverTheGalleryOrTheOnlyGame() {
    Map.of(
            "#chess", "none is called \"chess\"",
            "#stairs?height=3", "unknown setting height",
            "#stairs?top=1&top=2", "\"top\" is given twice",
            "#stairs?top=%4", "has a % without its two digits",
            "#flights?level=3", "level must be")
        .forEach(
            (address, cause) -> {
              Driver page = at(address, friends);
              assertThat(page.message()).startsWith("This link leads to no game: ").contains(cause);
              assertThat(page.form().kind()).isEqualTo(Form.Kind.GALLERY);
            });
    Driver alone = Driver.at("#chess", friends, Stairs.offered());
    assertThat(alone.message()).contains("none is called");
    assertThat(alone.status()).contains("0 of 9");
  }

  @Test
  void anAddressGivesBackAnyTextOfAnOption() {
    Playable game =
        Playable.of("a b/c", "Odd", settings -> new Stairs(9).looks())
            .withOption("words", "", "any")
            .withOption("on", false, "a switch");
    Settings chosen = Settings.empty().with("words", "1,2 & 50% = #漢/+?").with("on", true);
    Driver player = Driver.at("", new MemoryStorage(), game);
    player.controller.start(game, chosen);
    player.pass(10);
    Driver friend = Driver.at(player.controller.address(), friends, game);
    assertThat(friend.controller.play().orElseThrow().settings()).isEqualTo(chosen);
    assertThat(Driver.at("#a+b%2Fc?on", friends, game).controller.address()).endsWith("?on=true");
  }
}
