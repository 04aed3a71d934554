<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-umpire">
    <comment>Umpire game</comment>
    <icon name="umpire"/>
    <glob pattern="*.umpire"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Umpr"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-umpire-pack">
    <comment>Umpire pack</comment>
    <icon name="umpire"/>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.umpirepack"/>
  </mime-type>
</mime-info>
