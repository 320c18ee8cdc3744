<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.movewright</groupId>
    <artifactId>movewright-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>movewright-core</artifactId>
  <name>Movewright core</name>
  <description>The game contract and the engines: solver, river crossing, pathfinder, placer, replay, laws and views.</description>

  <properties>
    <animal.sniffer.skip>false</animal.sniffer.skip>
    <!-- Kept out of the Javadoc: its plugin counts an export to our own modules as an export. -->
    <excludePackageNames>*.internal,*.internal.*</excludePackageNames>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>no-third-party-runtime-dependency</id>
            <phase>validate</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutation testing, which is too slow for CI: see docs/contributing.md. -->
    <profile>
      <id>mutants</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
                <configuration>
                  <timeoutConstant>1500</timeoutConstant>
                  <outputFormats>HTML,CSV</outputFormats>
                  <jvmArgs>
                    <arg>-Xmx512m</arg>
                    <arg>-Djqwik.database=</arg>
                    <arg>-Djqwik.tries.default=200</arg>
                    <!-- The first failure kills a mutant; shrinking it would only take time. -->
                    <arg>-Djqwik.shrinking.default=OFF</arg>
                  </jvmArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
