package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures of terrains as people save and type them. */
class TerrainPictureTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF...\n###\n...",
        "...\n###\n...\n\n",
        "\n\n...\r\n###\r\n...\r\n\r\n",
        "...\r###\r...\r",
        "... \n### \n... \n",
        "...\t\n###\n...  \n   \n",
        "   \n###\n   ",
        "S  \n###\n. G"
      })
  void readsAWallAcrossTheMiddle(String picture) {
    assertThat(Terrain.parse(picture)).isEqualTo(Terrain.of(3, 3, (x, y) -> y != 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "S__\t\n###\t\n__G\t",
        "...\u00A0\n###\u00A0\n...\u00A0",
        "  ...\n  ###\n  ...",
        ". . .\n# # #\n. . ."
      })
  void refusesPaddingThatWouldLeadRoundTheWall(String picture) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Terrain.parse(picture))
        .withMessageContainingAll("every row", "a space is an open cell");
  }

  @ParameterizedTest
  @ValueSource(strings = {"## \n## \n## ", "S  \n## \nG  "})
  void keepsAColumnOfFloorThatIsDrawnWithSpaces(String picture) {
    assertThat(Terrain.parse(picture).width()).isEqualTo(3);
  }
}
