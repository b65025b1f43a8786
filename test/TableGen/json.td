// RUN: %{tblgen} -gen-json | %python -m json.tool --compact | FileCheck %s

include "Sample.td"

// CHECK:      {"constants":{"loose":1},
// CHECK-SAME: "forms":[{"family":"Sums, large and small","mnemonic":"add","name":"ADD","needs":1,
// CHECK-SAME:   {"args":{},"class":"RegClass","group":["","|",""],"name":"d","position":0,"read":true,"written":true},
// CHECK-SAME:   {"args":{},"class":"RegClass","group":["","|",""],"name":"p","position":0,"read":false,"written":true},
// CHECK-SAME:   {"args":{"options":1,"size":["slot",1]},"class":"SizedClass","name":"a","position":1,"read":true,"written":false}],
// CHECK-SAME:   {"condition":[">",["query","value",2],7],"kind":"Excludes","when":["==",["slot",0],".sat"]},
// CHECK-SAME:   {"kind":"Needs","requirement":3,"when":["present",1]}],
// CHECK-SAME:   {"choices":[".sat"],"name":"","optional":true},
// CHECK-SAME:   {"choices":[".short",".long"],"name":"size","optional":false}],
// CHECK-SAME:   "summary":"Adds a*2 to \"d\".","syntax":"{.sat}.size d{|p}, a",
// CHECK-SAME{LITERAL}: "variants":[[0,2],[0,1,2]]},
// CHECK-SAME:   "name":"NOP"
// CHECK-SAME: "modifiers":{".long":{"ignorable":false,"meaning":".long","needs":2,"order":"size","repeatable":false},
// CHECK-SAME: "queries":{"value":"int"},
// CHECK-SAME: "requirements":[{"alternatives":[{"targets":["g1","g2","g2a"],"version":0}],"text":""},
// CHECK-SAME:   {"alternatives":[{"targets":["g2","g2a"],"version":0}],"text":"g2"},
// CHECK-SAME:   {"alternatives":[{"targets":["g1","g2","g2a"],"version":20}],"text":"2.0"},
// CHECK-SAME:   {"alternatives":[{"targets":["g2a"],"version":20}],"text":"2.0 g2a"}],
// CHECK-SAME: "tables":{"Counter":[{"Length":0,"Name":"%clock","Needs":0,"Size":"Long","record":"Clock"},
// CHECK-SAME:   {"Length":4,"Name":"%place","Needs":1,"Size":"Long"}]},
// CHECK-SAME: "targets":[{"level":1,"name":"g1"},{"level":2,"name":"g2"},{"level":2,"name":"g2a"}],
// CHECK-SAME: "versions":[10,20]}
