<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-prodrome-workspace">
    <comment>Prodrome workspace</comment>
    <icon name="prodrome"/>
    <glob pattern="*.prodrome"/>
  </mime-type>
</mime-info>
