<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.movewright</groupId>
    <artifactId>movewright-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>movewright-ui</artifactId>
  <name>Movewright UI</name>
  <description>Looks and controls for Movewright games, as data, and the controller that every front end drives.</description>

  <properties>
    <animal.sniffer.skip>false</animal.sniffer.skip>
    <!-- Kept out of the Javadoc: its plugin counts an export to our own modules as an export. -->
    <excludePackageNames>*.internal,*.internal.*</excludePackageNames>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.movewright</groupId>
      <artifactId>movewright-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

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
</project>
