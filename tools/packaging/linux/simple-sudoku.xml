<?xml version="1.0" encoding="utf-8"?>
<!-- Scheme programs end in .ss too, so a puzzle is told from one by what it holds. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-ss">
    <glob pattern="*.ss"/>
    <magic priority="10">
      <!-- Rows such as .3.|...|9.. -->
      <match type="string" offset="3" value="|">
        <match type="string" offset="7" value="|"/>
      </match>
      <!-- The same in a frame -->
      <match type="string" offset="0:4" value="*-----------*"/>
      <!-- Nine bare cells, with X for a blank -->
      <match type="string" offset="0:8" value="X">
        <match type="string" offset="9:10" value="\n">
          <match type="string" offset="19:21" value="\n">
            <match type="string" offset="29:32" value="\n"/>
          </match>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
