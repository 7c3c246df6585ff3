<!DOCTYPE ksudoku>
<ksudoku>
 <game had-help="0">
  <puzzle>
   <graph order="9" type="sudoku" specific-type="Plain"/>
   <values>fd__h____g__bjf____ji____g_i___g___de__i_d__bh___c___g_g____ci____ebj__f____i__hj</values>
  </puzzle>
  <history>
   <simple-event index="2" value="1"/>
   <simple-event index="2" value="4"/>
   <complex-event>
    <simple-event index="40" value="5"/>
    <simple-event index="3" markers="010001000"/>
   </complex-event>
   <simple-event index="10" markers="000000100"/>
  </history>
 </game>
</ksudoku>
