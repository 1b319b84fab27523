<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.prodrome.Prodrome</id>
  <name>Prodrome</name>
  <summary>Screening support for clinicians, from coded history</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Prodrome reads a patient's coded history and shows the one-year stroke risk, the diseases most worth checking
      for, what drives each, and how the picture grew visit by visit. It prints a report, and needs no network.
    </p>
    <p>
      It gives no diagnosis, order or treatment, and is not for acute symptoms. It has no regulatory status and no
      clinical validation.
    </p>
  </description>
  <launchable type="desktop-id">prodrome.desktop</launchable>
  <provides>
    <binary>prodrome</binary>
    <binary>prodrome-cli</binary>
    <mediatype>application/x-prodrome-workspace</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
