package io.github.movewright.web.internal.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Settings;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "#couples?pairs=4&island=true",
        "#couples&island&pairs=4",
        "#couples?island&pairs=%34&"
      })
  void readsLinksAsPeopleTypeThem(String fragment) {
    assertThat(Link.parse(fragment))
        .isEqualTo(new Link("couples", Settings.empty().with("pairs", 4).with("island", true)));
  }

  @Test
  void keepsListsReadable() {
    assertThat(new Link("bridge", Settings.empty().with("minutes", "1,2,5")).fragment())
        .isEqualTo("#bridge?minutes=1,2,5");
  }

  @ParameterizedTest
  @CsvSource({"#a?seed=1&seed=2, twice", "#a?name=100%, two digits", "#a?=3, name"})
  void refusesWhatIsAmbiguous(String fragment, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Link.parse(fragment))
        .withMessageContaining(cause);
  }

  @Property(seed = "1")
  void anyTextComesBack(@ForAll String id, @ForAll String value) {
    Link link = new Link(id, Settings.empty().with("name", value));

    assertThat(Link.parse(link.fragment())).isEqualTo(link);
  }
}
