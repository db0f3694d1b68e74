<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is known already, as application/x-go-sgf. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork-game">
    <comment>Piskvork game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renjunet-database">
    <comment>RenjuNet database</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
  <!-- By its signature alone, since .lib is also the extension of compiled libraries. -->
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <magic>
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
</mime-info>
