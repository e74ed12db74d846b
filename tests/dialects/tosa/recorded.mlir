// Written by record_ops.py, with the reference model of tosa-tools 2026.11.
func.func @conv2d_0(%arg0: tensor<1x4x5x2xf32>, %arg1: tensor<4x2x3x2xf32>) -> tensor<1x3x4x4xf32> attributes {inputs = [dense<"0x875F523FC6CDB0BF244430C044A739C06F97F03F867F1E40E5CA233FDC40B03F1704863E5C1127405693F23FCBF23EC0453E0940671A33C01960B03FB318F9BFF1750B40DCBC7E3E3FD299BF3E81EDBE102035C0754610C0200A833F4515623F463B313FD9AB32BFBAED3E400AA438400A7F8E3FFF1A673F23BA903FE09D2ABF791F0CC0611AAA3FE7C61B3EF7BB91BF1C0EAEBD3690154037AC2640346D5ABF"> : tensor<1x4x5x2xf32>, dense<"0x59BDDB3EE7CD88BF48D8103FE6F778BF257926BF88DD1540008BD1BF28373D3FF5BC1FC08078FF3FD37DDC3F0D2AC8BFE8911040878229C065B97BBFED4A06C0B68E98BEB993E33FE6DDCEBF19062CC0BE9B12BFBF8AE7BF9D261DC0F5C7F63EF3999ABF9217843FABC5E6BF7DC52940D7304FBF647D17C0644F463F000724405029B7BE10902E40F3DE23BA9AB2E5BEDAA5383FF81D3E40F6642C40907B75BE8EEFC53FFE5B7DBC0B18343EC17BDB3FAF1603BF5915B43F6128A23F32E92540"> : tensor<4x2x3x2xf32>], outputs = [dense<"0x1DE700C1544F97BF374F92400E4423415A509A3F8A3D2C4153825EC0A04885BFFCF17F3F621353C152278B41B7C52E4186C315C0121C57C054DBD240AAFFA8403C278D409128C8410E4097C120EF89C0C0F9F3BD00C8233C11436B40F375C240379C1FC07A85244108C0233FD25EAFC0F48E8CC05F07DEC0654F1E4145702941D61967C0FA79B44063C637C03CB9CB4013B8DFC054953EC17AEC4E4184618C403C34A33F979F7D405A16B8C05026D8408A069BC0113DA0C0C885A24036031B41"> : tensor<1x3x4x4xf32>]} {
  %0 = "tosa.const"() <{values = dense<[-2.3104043, 1.37409067, 2.56454349, 2.80755711]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 3>, stride = array<i64: 2, 1>}> : (tensor<1x4x5x2xf32>, tensor<4x2x3x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x4xf32>
  return %3 : tensor<1x3x4x4xf32>
}
func.func @depthwise_conv2d_1(%arg0: tensor<1x3x4x2xf32>, %arg1: tensor<2x3x2x2xf32>) -> tensor<1x2x2x4xf32> attributes {inputs = [dense<"0x505A3AC047A30B4066C7384097912F40E7DF06C04E7D35403ABC15404695F73F8CE8F5BDA089CDBF23D8E73FB5A22240A99CB3BF87366F3E02DDAFBEBA822540A37130C0462EB23F64AD2F3F921B35C05C5CA83FF3DB39C03B1BC63F79C79C3D"> : tensor<1x3x4x2xf32>, dense<"0xA9C62440D49F26C0DB1003401B6426C0CF236FBF4F1FD6BEC4F732401D2DBF3E2631B9BF9F64C6BF950915404388D2BFC62B10C0DE8FA2BFF848043F802AA63E9EDBED3F39C8B93E157EA2BF8DCA05BF2151F43F5D50423F2B493040469848BF"> : tensor<2x3x2x2xf32>], outputs = [dense<"0x8E06A33F52C99D3E0848A9BFFD1985C0F9A735402F250E40964889BF16C959C04EB44A40723B6F41C52989417277E7C03E3EECC0F69F7D40BA543B411F291CC1"> : tensor<1x2x2x4xf32>]} {
  %0 = "tosa.const"() <{values = dense<[0.31566906, 0.563545227, 2.08974719, -2.12715888]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.depthwise_conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = f32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 2>}> : (tensor<1x3x4x2xf32>, tensor<2x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x4xf32>
  return %3 : tensor<1x2x2x4xf32>
}
func.func @conv3d_2(%arg0: tensor<1x2x3x2x2xf32>, %arg1: tensor<4x2x2x1x2xf32>) -> tensor<1x2x2x2x4xf32> attributes {inputs = [dense<"0xA2990FBF9B6C1D405A762FC0A3D6F73F5AF801BF1A4AFD3F6D2D3CC0034A4FBF5ACE21C07E6A6A3F14AFADBF05A39B3F756B2A405F4D0FC02A130C40702A29C0F22237BFEDBBD7BE4B0489BD27F6364018BBD33F2CCC92BFEEC3B0BF2B700B40"> : tensor<1x2x3x2x2xf32>, dense<"0x056C1240C18F833D69296FBF5B0C3E40F95A8DBF49ADF3BF2AF51140A3DFEF3F66F0803FE507304072792340A4A7BE3F64820A40F930C2BFE6C209C0859B823FB9D3A43F0FB4FFBF8D6C20BFC8891D40879FBC3EDFA5F03E89E8EABF75E11F3EA4FB0F3E45D91DC0E5103940C953DB3EFB893DC00465D13F6FA73740550A0A3F"> : tensor<4x2x2x1x2xf32>], outputs = [dense<"0xAD0E26C0AE5B6DC0B96B4E40C6D15D40B3691FC138C7A7C0FA8DC640A65F153F80A507BDA8C50BC15CBD083F65FEE440E9F7F2BF1E00D5C08DAA8D3F8BB485400CD24240A2F78141D3C3E13F0E65B3C104A86E3FAAF17140062FCCC0DA5DCAC11B6CCEC028AB5A40BDAD7EC0F67D33C1C462D7C06521C6C05B0E28C0CEA22840"> : tensor<1x2x2x2x4xf32>]} {
  %0 = "tosa.const"() <{values = dense<[-1.08191013, -1.87495375, 1.03515983, -1.8293556]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.conv3d"(%arg0, %arg1, %0, %1, %2) <{acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 1, 2, 1>}> : (tensor<1x2x3x2x2xf32>, tensor<4x2x2x1x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2x4xf32>
  return %3 : tensor<1x2x2x2x4xf32>
}
func.func @transpose_conv2d_3(%arg0: tensor<1x2x2x2xf32>, %arg1: tensor<4x3x2x2xf32>) -> tensor<1x5x5x4xf32> attributes {inputs = [dense<"0x3FA8EE3E140A1D3F0A923140094024C090FA2AB98477BB3FCEE3F7BFF4ED2BBF"> : tensor<1x2x2x2xf32>, dense<"0x1FD927C0FC79AD3F114C1EC09E2321BFC56E0F40CE2F2ABE63721E406F39CC3F027C1F40C6130FC079C023C0A6FE24C0DAA30D4076EE4D3F1382A8BC073301C0626D853F3DC38BBFABF4A13FAD9373BE4D94373D9A76DE3FC0621CC035F2F13E0886E8BF27A6EC3F560F89BDB5A83B40E17FF3BFA2CC3140B21AE73F6145E6BD4ECBF03FD6F91D3F16446E3F75DB1E40A8EF26C0AEA20040528835BF21FB85BFCFB43D404DF4D73F85BEB1BD81AFEDBE9AF81040C0A91EC0CC10A03F1D12DE3F"> : tensor<4x3x2x2xf32>], outputs = [dense<"0x67C8E53FDA7B88BFA3D1E33FA0F2D2BF73392F406606A0BF163A2640F4C2443F12637B4097561FBF725B2340BF93FCBF67C8E53FDA7B88BFA3D1E33FA0F2D2BF89090741D2199440860C2AC194C20F4067C8E53FDA7B88BFA3D1E33FA0F2D2BF97866440B669993F39C9B7401CC9543F8540F3BF7CE79BC0E17D00419052C4BF67C8E53FDA7B88BFA3D1E33FA0F2D2BF78EC94415EA823C1EF24F64086366B4167C8E53FDA7B88BFA3D1E33FA0F2D2BF5694C63F94992AC0702ABB402C8C523F71358440421AB5BFF8B3CE3F9FFC14C067C8E53FDA7B88BFA3D1E33FA0F2D2BF10BE1BC0898216C0EE486640935808C167C8E53FDA7B88BFA3D1E33FA0F2D2BFDF5DBDBFE454BD3F6BBB2B40C0EFA8C01776FDBF6C61BFBEA347AD400489643F67C8E53FDA7B88BFA3D1E33FA0F2D2BF77C3C3BF098014C0CAC711C017D68BC067C8E53FDA7B88BFA3D1E33FA0F2D2BF67C8E53FDA7B88BFA3D1E33FA0F2D2BF67C8E53FDA7B88BFA3D1E33FA0F2D2BF67C8E53FDA7B88BFA3D1E33FA0F2D2BF67C8E53FDA7B88BFA3D1E33FA0F2D2BF"> : tensor<1x5x5x4xf32>]} {
  %0 = "tosa.const"() <{values = dense<[1.79517829, -1.06627965, 1.7798351, -1.64802933]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.transpose_conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = f32, out_pad = array<i64: -1, 1, 1, -1>, stride = array<i64: 2, 3>}> : (tensor<1x2x2x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x4xf32>
  return %3 : tensor<1x5x5x4xf32>
}
func.func @matmul_4(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x3x4xf32>) -> tensor<2x2x4xf32> attributes {inputs = [dense<"0xB87E53BF7299FDBE466C7E3EA0C114C09DED0EBF71E23FC035AFBB3FCF1E074076A60AC0EA819C3F709BF63FA7053940"> : tensor<2x2x3xf32>, dense<"0xFD0304401725E9BE52333840900236401BBBB43C9EA5C23FE6E91E40698D12BEA5B10B40FECD9A3F24449EBF948ECD3FC724D93EA5F61BC0F4D626BFF7AE23C0206E12BEBD86DBBE5147EABEAE8E043F04E310C038912640CA598D3F01AAF83F"> : tensor<2x3x4xf32>], outputs = [dense<"0xAC1C96BF74B79CBD008D7AC0F696F0BFB69D35C19DAA5AC0C3CD8BC0748535C1452EA7405ADE21C1910C8AC091B2DBC05AA7C9C066F96D40FCCCC13F1D265F40"> : tensor<2x2x4xf32>]} {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.matmul"(%arg0, %arg1, %0, %1) : (tensor<2x2x3xf32>, tensor<2x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2x4xf32>
  return %2 : tensor<2x2x4xf32>
}
func.func @max_pool2d_5(%arg0: tensor<2x3x3x2xf32>) -> tensor<2x2x3x2xf32> attributes {inputs = [dense<"0x265F18408DF5FF3E638E30C0006CA23F240CD43ECC55FA3F0D98453E4C92F03F1ADA3E403D8C65BFD1A7FCBF346326BFA757C23F50B0BABE79C0073F27180FC0B1A9AD3F8FE5A8BF109BEDBF705F0B404EE0C53E1C7ABEBDF9251940A2F81EC089A5963F0F1C84BF0A49F9BFD03E863F9BB452BFD7A382BF4D5F2A405AF0E6BF0497953D68C736C0434401C0983B1340"> : tensor<2x3x3x2xf32>], outputs = [dense<"0x1ADA3E404C92F03F1ADA3E40CC55FA3F240CD43ECC55FA3F1ADA3E404C92F03F1ADA3E40346326BFB1A9AD3F346326BF89A5963F705F0B40F9251940D03E863FF9251940D7A382BF4D5F2A40D03E863F0497953D983B13409BB452BF983B1340"> : tensor<2x2x3x2xf32>]} {
  %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<2x3x3x2xf32>) -> tensor<2x2x3x2xf32>
  return %0 : tensor<2x2x3x2xf32>
}
func.func @avg_pool2d_6(%arg0: tensor<2x3x3x2xf32>) -> tensor<2x2x3x2xf32> attributes {inputs = [dense<"0x6224DE3F4099AE3EE227D5BF8C66B13EF3553BC04094A33FEB76A63F3D53603F27042B3F61B123C09EC2C2BF477DE43E758722BFDAEF3C40DDB7224004A105C0F22D0A3F76B1963F3C910BC032ED8FBF2DD3A53F88061A40521573BFC17DC8BFE222F73F8D88023F3BD70FBEDB46BBBF651924C0342139C01CABF53E313AEDBFCB9A36408FBA16C0E92E93BE74CD21BF"> : tensor<2x3x3x2xf32>], outputs = [dense<"0xBF7A023F60727EBE1445AEBF3556F9BDA15B0EC092B35C3F7F12783FF03651BE14A30E3F016A41BF4A57FBBEC8D04F3F5FB1673E2475A83D97F216BFFAFC60BFBADEE0BF0AB00EC016F2A33F792CA5BFB21E0EBD46F9EABF427FB6BF9194E1BF"> : tensor<2x2x3x2xf32>]} {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.avg_pool2d"(%arg0, %0, %1) <{acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<2x3x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2x3x2xf32>
  return %2 : tensor<2x2x3x2xf32>
}
func.func @resize_7(%arg0: tensor<1x2x3x2xf32>) -> tensor<1x4x5x2xf32> attributes {inputs = [dense<"0xB595CDBF5E0BBF3F03BB5C3FC461AD3F963320C0A52F62BF75B5F33DD61CE1BE226730C0A6FCEABFB4E32A40BF9201C0"> : tensor<1x2x3x2xf32>], outputs = [dense<"0xB595CDBF5E0BBF3F03BB5C3FC461AD3F03BB5C3FC461AD3F963320C0A52F62BF963320C0A52F62BFB595CDBF5E0BBF3F03BB5C3FC461AD3F03BB5C3FC461AD3F963320C0A52F62BF963320C0A52F62BF75B5F33DD61CE1BE226730C0A6FCEABF226730C0A6FCEABFB4E32A40BF9201C0B4E32A40BF9201C075B5F33DD61CE1BE226730C0A6FCEABF226730C0A6FCEABFB4E32A40BF9201C0B4E32A40BF9201C0"> : tensor<1x4x5x2xf32>]} {
  %0 = "tosa.const_shape"() <{values = dense<[4, 2, 6, 4]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %2 = "tosa.const_shape"() <{values = dense<[1, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x2x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x5x2xf32>
  return %3 : tensor<1x4x5x2xf32>
}
func.func @resize_8(%arg0: tensor<1x2x3x2xf32>) -> tensor<1x4x5x2xf32> attributes {inputs = [dense<"0x27300740BE66F73F09F926BF01154CBE59D5F83F61C48A3FEB6201408DD5C53F81E5923F02951E4077EAF73FD87AF6BF"> : tensor<1x2x3x2xf32>], outputs = [dense<"0x27300740BE66F73FC8E33A3F1EE45D3F50CC60BE70456F3C5F72C13F6CC65E3F5AD5F83F62C48A3FD8BC05407102EB3FAC95713F7D95933F18DE1E3ED4D4E43EDADACA3F9A9FB53EA19AF83F4CD2A93E3AD60240DA39D23FBA7CAF3F5ADCDC3FBA8C673F8AE2A73FD2ABDD3F721D2DBF3025F83F0A2B96BFEB6201408DD5C53FABD5CA3FE4BF0040AABBA33F3439DF3F4D14E73F088A98BF77EAF73FD87AF6BF"> : tensor<1x4x5x2xf32>]} {
  %0 = "tosa.const_shape"() <{values = dense<[4, 2, 6, 4]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %2 = "tosa.const_shape"() <{values = dense<[1, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<BILINEAR>}> : (tensor<1x2x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x5x2xf32>
  return %3 : tensor<1x4x5x2xf32>
}
func.func @argmax_9(%arg0: tensor<3x4xf32>) -> tensor<4xi32> attributes {inputs = [dense<"0xE1A2BE3FE1B61EC006C5E3BECF961EBF23BCE4BFD3272840139B1BC05E1E3EC030FF87BF2B723C40D2B6B4BF23F9FD3F"> : tensor<3x4xf32>], outputs = [dense<[0,2,0,2]> : tensor<4xi32>]} {
  %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32}> : (tensor<3x4xf32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
func.func @conv2d_10(%arg0: tensor<1x4x5x2xi8>, %arg1: tensor<4x2x3x2xi8>) -> tensor<1x3x4x4xi32> attributes {inputs = [dense<[[[[-2,-84],[112,22],[70,117],[28,55],[91,123]],[[9,19],[43,123],[-13,86],[-57,71],[-100,99]],[[-41,33],[-92,-37],[-104,7],[124,-71],[-60,71]],[[-80,-85],[-73,19],[0,9],[-121,44],[-48,66]]]]> : tensor<1x4x5x2xi8>, dense<[[[[85,-100],[-53,31],[-84,-23]],[[-39,29],[62,49],[-47,21]]],[[[77,59],[73,5],[20,-10]],[[28,-55],[-11,-70],[1,49]]],[[[73,50],[-84,-78],[-33,120]],[[-121,43],[-53,7],[-106,87]]],[[[95,-4],[71,-7],[58,-62]],[[-47,-89],[-12,54],[72,88]]]]> : tensor<4x2x3x2xi8>], outputs = [dense<[[[[-13071,10912,-21065,21944],[-17873,6944,-29095,-13852],[-6794,-5462,-23343,-17969],[-18404,7946,-15647,-15325]],[[-10194,10974,20927,-16762],[-15277,20756,-4397,-6580],[-15542,944,5537,-8123],[-37846,18322,-32425,-13679]],[[-14773,-227,-14451,-20725],[-18824,-639,-11398,-22387],[-15280,9357,-14891,-10857],[-33147,5087,-19370,-18716]]]]> : tensor<1x3x4x4xi32>]} {
  %0 = "tosa.const"() <{values = dense<[-18546, 10667, -13787, -7871]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 3>, stride = array<i64: 2, 1>}> : (tensor<1x4x5x2xi8>, tensor<4x2x3x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x4x4xi32>
  return %3 : tensor<1x3x4x4xi32>
}
func.func @depthwise_conv2d_11(%arg0: tensor<1x3x4x2xi8>, %arg1: tensor<2x3x2x2xi8>) -> tensor<1x2x2x4xi32> attributes {inputs = [dense<[[[[-34,19],[22,16],[-112,111],[90,-29]],[[18,-86],[34,96],[109,101],[-114,-116]],[[60,-78],[-80,34],[-113,73],[-83,27]]]]> : tensor<1x3x4x2xi8>, dense<[[[[33,-79],[-26,-98]],[[123,1],[-91,80]],[[61,-73],[-42,-109]]],[[[14,13],[-115,-79]],[[-12,-111],[61,69]],[[53,82],[77,-27]]]]> : tensor<2x3x2x2xi8>], outputs = [dense<[[[[2429,-7616,3497,-3337],[-150,1002,-38857,-29423]],[[-9919,-1602,-11341,-21316],[5433,3664,-28613,-31301]]]]> : tensor<1x2x2x4xi32>]} {
  %0 = "tosa.const"() <{values = dense<[-3031, -12356, -19791, -13373]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.depthwise_conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i32, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 2>}> : (tensor<1x3x4x2xi8>, tensor<2x3x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x4xi32>
  return %3 : tensor<1x2x2x4xi32>
}
func.func @conv3d_12(%arg0: tensor<1x2x3x2x2xi8>, %arg1: tensor<4x2x2x1x2xi8>) -> tensor<1x2x2x2x4xi32> attributes {inputs = [dense<[[[[[57,-36],[127,19]],[[42,7],[76,-38]],[[28,35],[93,44]]],[[[25,14],[-114,-29]],[[-49,31],[-48,23]],[[-1,-41],[1,-51]]]]]> : tensor<1x2x3x2x2xi8>, dense<[[[[[-73,11]],[[125,28]]],[[[29,28]],[[97,-30]]]],[[[[-20,16]],[[14,124]]],[[[-82,-19]],[[-75,87]]]],[[[[13,-108]],[[-81,96]]],[[[-15,113]],[[-105,-61]]]],[[[[12,-125]],[[-28,-5]]],[[[-68,-82]],[[109,120]]]]]> : tensor<4x2x2x1x2xi8>], outputs = [dense<[[[[[5097,16413,-11365,32392],[12973,2821,-7367,21086]],[[1974,19962,3155,21584],[3889,14239,2975,16204]]],[[[-2599,27531,4048,26233],[-8787,33576,-10222,31823]],[[-3004,23840,-8995,25042],[-8070,22512,-10480,25183]]]]]> : tensor<1x2x2x2x4xi32>]} {
  %0 = "tosa.const"() <{values = dense<[14, 23861, -835, 27639]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.conv3d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 1, 2, 1>}> : (tensor<1x2x3x2x2xi8>, tensor<4x2x2x1x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2x4xi32>
  return %3 : tensor<1x2x2x2x4xi32>
}
func.func @transpose_conv2d_13(%arg0: tensor<1x2x2x2xi8>, %arg1: tensor<4x3x2x2xi8>) -> tensor<1x5x5x4xi32> attributes {inputs = [dense<[[[[-117,26],[-118,3]],[[98,85],[-74,39]]]]> : tensor<1x2x2x2xi8>, dense<[[[[-86,-65],[-19,111]],[[43,-16],[-76,70]],[[23,0],[39,-82]]],[[[105,-53],[-6,19]],[[-84,-92],[-7,-125]],[[26,-17],[-67,67]]],[[[-45,29],[-75,-46]],[[32,55],[35,-4]],[[-64,127],[105,70]]],[[[-54,84],[20,-62]],[[71,-90],[20,-77]],[[-110,-18],[-14,3]]]]> : tensor<4x3x2x2xi8>], outputs = [dense<[[[[-29650,-18324,-25070,16796],[-34677,-11889,-26544,6247],[-18749,-21448,-28821,12286],[-29650,-18324,-25070,16796],[-34280,-9617,-27769,8318]],[[-29650,-18324,-25070,16796],[-47550,-15956,-16256,30000],[-28789,-7985,-46777,14471],[-29650,-18324,-25070,16796],[-29065,-30487,-11981,36674]],[[-29650,-18324,-25070,16796],[-27198,-36199,-17241,15380],[-31781,-31150,-22354,11221],[-29650,-18324,-25070,16796],[-33204,-16865,-24621,7962]],[[-29650,-18324,-25070,16796],[-27826,-17749,-20697,2999],[-33690,-19786,-8196,15011],[-29650,-18324,-25070,16796],[-31128,-20785,-14877,23401]],[[-29650,-18324,-25070,16796],[-29650,-18324,-25070,16796],[-29650,-18324,-25070,16796],[-29650,-18324,-25070,16796],[-29650,-18324,-25070,16796]]]]> : tensor<1x5x5x4xi32>]} {
  %0 = "tosa.const"() <{values = dense<[-29650, -18324, -25070, 16796]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.transpose_conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i32, out_pad = array<i64: -1, 1, 1, -1>, stride = array<i64: 2, 3>}> : (tensor<1x2x2x2xi8>, tensor<4x3x2x2xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x4xi32>
  return %3 : tensor<1x5x5x4xi32>
}
func.func @matmul_14(%arg0: tensor<2x2x3xi8>, %arg1: tensor<2x3x4xi8>) -> tensor<2x2x4xi32> attributes {inputs = [dense<[[[-116,94,-74],[-48,-42,2]],[[-35,24,-32],[56,125,-91]]]> : tensor<2x2x3xi8>, dense<[[[-98,-57,-77,59],[57,17,126,102],[123,-14,13,-24]],[[-56,-50,62,-69],[-91,38,9,-61],[-51,92,-118,-59]]]> : tensor<2x3x4xi8>], outputs = [dense<[[[7673,8343,19723,4954],[2661,1147,-1605,-6674]],[[-132,124,1339,1362],[-10479,-5085,15783,-6666]]]> : tensor<2x2x4xi32>]} {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.matmul"(%arg0, %arg1, %0, %1) : (tensor<2x2x3xi8>, tensor<2x3x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x4xi32>
  return %2 : tensor<2x2x4xi32>
}
func.func @max_pool2d_15(%arg0: tensor<2x3x3x2xi8>) -> tensor<2x2x3x2xi8> attributes {inputs = [dense<[[[[15,44],[18,17],[69,32]],[[32,101],[66,-85],[119,-90]],[[113,-97],[123,-109],[98,8]]],[[[16,-86],[-95,78],[-66,-123]],[[-12,-33],[-13,-7],[-112,-73]],[[-59,-37],[-20,-71],[77,-56]]]]> : tensor<2x3x3x2xi8>], outputs = [dense<[[[[66,101],[119,32],[119,32]],[[123,101],[123,8],[119,8]]],[[[16,78],[-13,78],[-66,-73]],[[-12,-7],[77,-7],[77,-56]]]]> : tensor<2x2x3x2xi8>]} {
  %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<2x3x3x2xi8>) -> tensor<2x2x3x2xi8>
  return %0 : tensor<2x2x3x2xi8>
}
func.func @avg_pool2d_16(%arg0: tensor<2x3x3x2xi8>) -> tensor<2x2x3x2xi8> attributes {inputs = [dense<[[[[-16,109],[127,-22],[-29,-30]],[[-37,28],[35,42],[71,41]],[[-59,-107],[-23,20],[106,60]]],[[[-47,75],[39,22],[91,-95]],[[-2,-107],[61,-46],[69,109]],[[91,-8],[30,101],[-99,-11]]]]> : tensor<2x3x3x2xi8>], outputs = [dense<[[[[39,51],[63,20],[33,18]],[[-9,8],[59,53],[101,63]]],[[[25,-2],[77,10],[92,19]],[[57,-3],[27,50],[-3,61]]]]> : tensor<2x2x3x2xi8>]} {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.avg_pool2d"(%arg0, %0, %1) <{acc_type = i32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<2x3x3x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x2x3x2xi8>
  return %2 : tensor<2x2x3x2xi8>
}
func.func @resize_17(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x4x5x2xi8> attributes {inputs = [dense<[[[[-53,65],[124,-4],[-12,53]],[[-63,-47],[-86,99],[1,-60]]]]> : tensor<1x2x3x2xi8>], outputs = [dense<[[[[-53,65],[124,-4],[124,-4],[-12,53],[-12,53]],[[-53,65],[124,-4],[124,-4],[-12,53],[-12,53]],[[-63,-47],[-86,99],[-86,99],[1,-60],[1,-60]],[[-63,-47],[-86,99],[-86,99],[1,-60],[1,-60]]]]> : tensor<1x4x5x2xi8>]} {
  %0 = "tosa.const_shape"() <{values = dense<[4, 2, 6, 4]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %2 = "tosa.const_shape"() <{values = dense<[1, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x2x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x5x2xi8>
  return %3 : tensor<1x4x5x2xi8>
}
func.func @resize_18(%arg0: tensor<1x2x3x2xi8>) -> tensor<1x4x5x2xi32> attributes {inputs = [dense<[[[[31,-127],[-35,56],[118,45]],[[-96,40],[55,47],[-93,22]]]]> : tensor<1x2x3x2xi8>], outputs = [dense<[[[[744,-3048],[-48,-852],[-228,1300],[2220,1124],[2832,1080]],[[-18,-2046],[-159,-378],[11,1232],[1255,1000],[1566,942]],[[-1542,-42],[-381,570],[489,1096],[-675,752],[-966,666]],[[-2304,960],[-492,1044],[728,1028],[-1640,628],[-2232,528]]]]> : tensor<1x4x5x2xi32>]} {
  %0 = "tosa.const_shape"() <{values = dense<[4, 2, 6, 4]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %2 = "tosa.const_shape"() <{values = dense<[1, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<BILINEAR>}> : (tensor<1x2x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x5x2xi32>
  return %3 : tensor<1x4x5x2xi32>
}
func.func @argmax_19(%arg0: tensor<3x4xi8>) -> tensor<4xi32> attributes {inputs = [dense<[[-29,-99,123,43],[87,-127,-22,-82],[104,-21,41,-32]]> : tensor<3x4xi8>], outputs = [dense<[2,2,0,0]> : tensor<4xi32>]} {
  %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32}> : (tensor<3x4xi8>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
func.func @conv2d_20(%arg0: tensor<1x4x5x2xi16>, %arg1: tensor<4x2x3x2xi8>) -> tensor<1x3x4x4xi48> attributes {inputs = [dense<[[[[28421,-24972],[-24260,-4787],[5499,8101],[24100,-8031],[29446,13664]],[[4816,-17635],[15853,-23343],[-28998,16311],[-16826,11057],[4053,-4629]],[[-2963,-23805],[-12784,10727],[-7849,16381],[29299,-22024],[-20242,12406]],[[-16090,-9461],[27001,27205],[27793,16484],[-29607,-14829],[8625,28706]]]]> : tensor<1x4x5x2xi16>, dense<[[[[-63,-122],[51,-81],[97,-67]],[[-96,59],[-76,6],[120,-10]]],[[[-53,-72],[-2,65],[59,-99]],[[23,-65],[-35,78],[83,-13]]],[[[-65,96],[90,26],[-21,74]],[[-28,-81],[115,-48],[48,-32]]],[[[120,-2],[17,-8],[98,82]],[[10,-84],[-42,89],[121,99]]]]> : tensor<4x2x3x2xi8>], outputs = [dense<[[[[-1327057,4776716,2261383,7577677],[233297,-1703278,4258168,-1557954],[-2348365,-560505,1745354,-845697],[-2808014,1002639,-77277,837960]],[[-3042996,4151319,-5514074,2670846],[-351602,-2143126,-563287,-2650368],[3816718,496589,-302345,-2898381],[-4377932,2171124,3109435,67817]],[[1022925,23177,4837715,1430265],[-5330569,-4349263,-2227660,2742276],[-5864520,-1081530,1048920,2944908],[3835309,2744698,629398,-3419311]]]]> : tensor<1x3x4x4xi48>]} {
  %0 = "tosa.const"() <{values = dense<[27622, -25469, -4781, -29437]> : tensor<4xi48>}> : () -> tensor<4xi48>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i48, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 3>, stride = array<i64: 2, 1>}> : (tensor<1x4x5x2xi16>, tensor<4x2x3x2xi8>, tensor<4xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x3x4x4xi48>
  return %3 : tensor<1x3x4x4xi48>
}
func.func @depthwise_conv2d_21(%arg0: tensor<1x3x4x2xi16>, %arg1: tensor<2x3x2x2xi8>) -> tensor<1x2x2x4xi48> attributes {inputs = [dense<[[[[-28399,-13583],[5179,-6505],[-6067,30831],[32633,-28089]],[[-9951,18435],[-9070,-1611],[1104,-24257],[-3273,-8777]],[[-5709,-7806],[-32594,-16806],[12631,-13477],[32086,-5249]]]]> : tensor<1x3x4x2xi16>, dense<[[[[-36,118],[-77,-11]],[[78,115],[110,-121]],[[0,-112],[-19,-121]]],[[[-56,42],[88,-72]],[[-24,19],[69,75]],[[126,-44],[12,-66]]]]> : tensor<2x3x2x2xi8>], outputs = [dense<[[[[938171,-571573,1239949,173669],[-6385,4212,-2643514,1185884]],[[4255049,-3312420,-2184063,-2522378],[1042917,3976700,-6966369,3682802]]]]> : tensor<1x2x2x4xi48>]} {
  %0 = "tosa.const"() <{values = dense<[-29620, 13524, -2387, -1447]> : tensor<4xi48>}> : () -> tensor<4xi48>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.depthwise_conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i48, dilation = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 2>}> : (tensor<1x3x4x2xi16>, tensor<2x3x2x2xi8>, tensor<4xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x4xi48>
  return %3 : tensor<1x2x2x4xi48>
}
func.func @conv3d_22(%arg0: tensor<1x2x3x2x2xi16>, %arg1: tensor<4x2x2x1x2xi8>) -> tensor<1x2x2x2x4xi48> attributes {inputs = [dense<[[[[[860,-22990],[14889,-27038]],[[-28322,15543],[-7866,23619]],[[21383,25582],[-19930,661]]],[[[30016,-22712],[22023,-17980]],[[-13131,-3046],[-488,23059]],[[22353,9843],[-3264,-14798]]]]]> : tensor<1x2x3x2x2xi16>, dense<[[[[[-59,65]],[[-35,-17]]],[[[-52,123]],[[-25,-19]]]],[[[[95,86]],[[-96,-125]]],[[[93,55]],[[108,-26]]]],[[[[-73,-1]],[[-85,-78]]],[[[54,109]],[[-56,-77]]]],[[[[95,15]],[[43,24]]],[[[55,91]],[[-106,-9]]]]]> : tensor<4x2x2x1x2xi8>], outputs = [dense<[[[[[-2335722,-4522844,-1945043,923615],[-4343517,-1557054,-3511636,-1029717]],[[1913083,3274527,3822704,3364565],[1194778,-1739535,-925885,-976759]]],[[[-4635656,-764888,1422185,28203],[-6616137,-2771912,-4822499,567564]],[[231391,6633941,476404,4304193],[-300290,-2822160,-202537,-3296147]]]]]> : tensor<1x2x2x2x4xi48>]} {
  %0 = "tosa.const"() <{values = dense<[19308, 19793, 20479, 1433]> : tensor<4xi48>}> : () -> tensor<4xi48>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.conv3d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i48, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 0, 0, 1, 0, 0>, stride = array<i64: 1, 2, 1>}> : (tensor<1x2x3x2x2xi16>, tensor<4x2x2x1x2xi8>, tensor<4xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x2x4xi48>
  return %3 : tensor<1x2x2x2x4xi48>
}
func.func @transpose_conv2d_23(%arg0: tensor<1x2x2x2xi16>, %arg1: tensor<4x3x2x2xi8>) -> tensor<1x5x5x4xi48> attributes {inputs = [dense<[[[[-16290,29906],[28671,14195]],[[-4202,27007],[-12661,28990]]]]> : tensor<1x2x2x2xi16>, dense<[[[[58,77],[56,-97]],[[-102,-97],[116,29]],[[107,-59],[7,-30]]],[[[56,-84],[72,67]],[[42,90],[127,-95]],[[84,4],[86,-27]]],[[[-111,74],[-91,-9]],[[54,59],[-116,16]],[[-106,122],[4,-21]]],[[[-26,124],[61,-22]],[[58,-82],[-26,72]],[[78,-59],[-2,16]]]]> : tensor<4x3x2x2xi8>], outputs = [dense<[[[[21364,8760,1327,-18020],[-1258786,1975272,845273,-3455980],[-1041850,-4941988,2328615,2517904],[21364,8760,1327,-18020],[-4408591,2361894,2258468,352310]],[[21364,8760,1327,-18020],[-1759560,-3853139,7732276,295763],[-3954100,-801980,-661803,-466683],[21364,8760,1327,-18020],[3571963,-847857,2067037,5127174]],[[21364,8760,1327,-18020],[-2238126,2194491,1299417,-2544725],[248720,-3158974,852456,1967321],[21364,8760,1327,-18020],[-1548231,2037111,979056,-3178525]],[[21364,8760,1327,-18020],[-2090078,-304595,3673178,-2007604],[-886675,-1150216,-651043,354081],[21364,8760,1327,-18020],[-3092760,-987791,4831186,-2764975]],[[21364,8760,1327,-18020],[21364,8760,1327,-18020],[21364,8760,1327,-18020],[21364,8760,1327,-18020],[21364,8760,1327,-18020]]]]> : tensor<1x5x5x4xi48>]} {
  %0 = "tosa.const"() <{values = dense<[21364, 8760, 1327, -18020]> : tensor<4xi48>}> : () -> tensor<4xi48>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.transpose_conv2d"(%arg0, %arg1, %0, %1, %2) <{acc_type = i48, out_pad = array<i64: -1, 1, 1, -1>, stride = array<i64: 2, 3>}> : (tensor<1x2x2x2xi16>, tensor<4x3x2x2xi8>, tensor<4xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x5x5x4xi48>
  return %3 : tensor<1x5x5x4xi48>
}
func.func @matmul_24(%arg0: tensor<2x2x3xi16>, %arg1: tensor<2x3x4xi16>) -> tensor<2x2x4xi48> attributes {inputs = [dense<[[[-479,-30514,9931],[31918,6053,20800]],[[-6928,-24661,-7424],[22804,8719,-15852]]]> : tensor<2x2x3xi16>, dense<[[[17544,-16562,-16348,17866],[-12676,16866,32711,22672],[20049,-23813,2193,16225]],[[25128,-1978,-18603,-11411],[-4506,15355,-22535,22619],[31274,-11636,26183,-22623]]]> : tensor<2x3x4xi16>], outputs = [dense<[[[577498507,-743202829,-968534079,-539240747],[900260764,-921846418,-278181381,1044960604]],[[-295142494,-278580407,490234627,-310798599],[37975650,273227805,-1035758393,295618413]]]> : tensor<2x2x4xi48>]} {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.matmul"(%arg0, %arg1, %0, %1) : (tensor<2x2x3xi16>, tensor<2x3x4xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x2x4xi48>
  return %2 : tensor<2x2x4xi48>
}
func.func @max_pool2d_25(%arg0: tensor<2x3x3x2xi16>) -> tensor<2x2x3x2xi16> attributes {inputs = [dense<[[[[-20512,32223],[5725,27472],[-334,-13773]],[[-16186,20605],[-26723,-26890],[7345,27036]],[[-17270,17999],[12134,-19867],[13067,-13390]]],[[[1056,6262],[-21288,-9454],[13343,15481]],[[-19847,6053],[-25267,-19201],[28197,7216]],[[27935,-31847],[-24509,-25445],[-10970,-22204]]]]> : tensor<2x3x3x2xi16>], outputs = [dense<[[[[5725,32223],[7345,27472],[7345,27036]],[[12134,20605],[13067,27036],[13067,27036]]],[[[1056,6262],[28197,15481],[28197,15481]],[[27935,6053],[28197,7216],[28197,7216]]]]> : tensor<2x2x3x2xi16>]} {
  %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<2x3x3x2xi16>) -> tensor<2x2x3x2xi16>
  return %0 : tensor<2x2x3x2xi16>
}
func.func @avg_pool2d_26(%arg0: tensor<2x3x3x2xi16>) -> tensor<2x2x3x2xi16> attributes {inputs = [dense<[[[[-3442,-9590],[11704,-31988],[-3943,28174]],[[23100,-17072],[-19768,-15032],[26047,-8150]],[[-23941,28884],[19102,-9712],[8507,-4514]]],[[[-31708,-13206],[-4599,31211],[927,-8857]],[[-23420,-27294],[6593,10353],[8234,14195]],[[-23125,-8373],[1123,-18915],[11403,-5948]]]]> : tensor<2x3x3x2xi16>], outputs = [dense<[[[[2899,-18421],[3510,-6749],[11052,10012]],[[-377,-3233],[8472,-9352],[17277,-6332]]],[[[-13284,266],[2789,11726],[4581,2669]],[[-9707,-11057],[6838,-79],[9819,4124]]]]> : tensor<2x2x3x2xi16>]} {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.avg_pool2d"(%arg0, %0, %1) <{acc_type = i32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>}> : (tensor<2x3x3x2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x2x3x2xi16>
  return %2 : tensor<2x2x3x2xi16>
}
func.func @resize_27(%arg0: tensor<1x2x3x2xi16>) -> tensor<1x4x5x2xi16> attributes {inputs = [dense<[[[[23845,-3994],[-15330,32459],[31873,23490]],[[594,7923],[-19557,-20060],[20276,12315]]]]> : tensor<1x2x3x2xi16>], outputs = [dense<[[[[23845,-3994],[-15330,32459],[-15330,32459],[31873,23490],[31873,23490]],[[23845,-3994],[-15330,32459],[-15330,32459],[31873,23490],[31873,23490]],[[594,7923],[-19557,-20060],[-19557,-20060],[20276,12315],[20276,12315]],[[594,7923],[-19557,-20060],[-19557,-20060],[20276,12315],[20276,12315]]]]> : tensor<1x4x5x2xi16>]} {
  %0 = "tosa.const_shape"() <{values = dense<[4, 2, 6, 4]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %2 = "tosa.const_shape"() <{values = dense<[1, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<NEAREST_NEIGHBOR>}> : (tensor<1x2x3x2xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x5x2xi16>
  return %3 : tensor<1x4x5x2xi16>
}
func.func @resize_28(%arg0: tensor<1x2x3x2xi16>) -> tensor<1x4x5x2xi48> attributes {inputs = [dense<[[[[-126,16973],[-21043,-27828],[571,-7898]],[[-17769,-11348],[-17677,4615],[-3976,10030]]]]> : tensor<1x2x3x2xi16>], outputs = [dense<[[[[-3024,407352],[-254028,-130260],[-418576,-588152],[-72752,-269272],[13704,-189552]],[[-108882,237426],[-296859,-117894],[-406293,-408009],[-92121,-147189],[-13578,-81984]],[[-320598,-102426],[-382521,-93162],[-381727,-47723],[-130859,96977],[-68142,133152]],[[-426456,-272352],[-425352,-80796],[-369444,132420],[-150228,219060],[-95424,240720]]]]> : tensor<1x4x5x2xi48>]} {
  %0 = "tosa.const_shape"() <{values = dense<[4, 2, 6, 4]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %1 = "tosa.const_shape"() <{values = dense<-1> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %2 = "tosa.const_shape"() <{values = dense<[1, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %3 = "tosa.resize"(%arg0, %0, %1, %2) <{mode = #tosa.resize_mode<BILINEAR>}> : (tensor<1x2x3x2xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x5x2xi48>
  return %3 : tensor<1x4x5x2xi48>
}
func.func @argmax_29(%arg0: tensor<3x4xi16>) -> tensor<4xi32> attributes {inputs = [dense<[[-31341,-20881,-8769,-1989],[20519,32254,-30353,-31730],[21668,-8455,26739,-10859]]> : tensor<3x4xi16>], outputs = [dense<[2,1,2,0]> : tensor<4xi32>]} {
  %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32}> : (tensor<3x4xi16>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}
func.func @fft2d_30(%arg0: tensor<1x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) attributes {inputs = [dense<"0x440611BF38C50D40E486BDBE1A1A1340F30EE83E0F93E7BE323BBEBF1389F83F"> : tensor<1x2x4xf32>, dense<"0xF37D5D3FA802DDBF8D0D0EC099D50FC069151D40FE6314BF13FFF53FADD11740"> : tensor<1x2x4xf32>], outputs = [dense<"0xA811814095928540D01FFFC0941E30BF7AB647408F77B3C0DE633BC0881DAB3F"> : tensor<1x2x4xf32>, dense<"0x9222573F37EE913F9082A6405A07C340A6F437C19A9C9B40C025133DF851773E"> : tensor<1x2x4xf32>]} {
  %output_real, %output_imag = "tosa.fft2d"(%arg0, %arg1) <{inverse = true}> : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %output_real, %output_imag : tensor<1x2x4xf32>, tensor<1x2x4xf32>
}
func.func @fft2d_31(%arg0: tensor<1x2x4xf32>, %arg1: tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>) attributes {inputs = [dense<"0x1D2DD2BF027E33C07C80F5BFCCA5D13FD3143AC08103C53E6C1BEDBFA0CBCC3F"> : tensor<1x2x4xf32>, dense<"0x736EFDBD09C6963E97A99EBF0E6485BE45722EC00AB6ED3FC67A1C408608C23F"> : tensor<1x2x4xf32>], outputs = [dense<"0x180FF0C0E0D2EF3D1F3512C1E972D6BF41CBF9BFA6BEC53F8E3E8B409A048F3F"> : tensor<1x2x4xf32>, dense<"0x94A7E13F2625CD3FA2A1A1C07F661BC1E57D8DC07B381841456A1040DBCA4340"> : tensor<1x2x4xf32>]} {
  %output_real, %output_imag = "tosa.fft2d"(%arg0, %arg1) <{inverse = false}> : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %output_real, %output_imag : tensor<1x2x4xf32>, tensor<1x2x4xf32>
}
func.func @rfft2d_32(%arg0: tensor<2x4x4xf32>) -> (tensor<2x4x3xf32>, tensor<2x4x3xf32>) attributes {inputs = [dense<"0x902CD7BC6003044065883EC01CE97E3F365ACD3FC52085BF6CEC084052ED3FC0C8EF4A3F47D098BF8F92453FE0F4BEBF99E3DEBF48C8413FE2A896BC1E2BF0BF8A4A144023D612402E46983E21489E3F075795BE2D82E73F68330040E9DFCA3FFE42C5BFB09836C0A413733FE54E08BF6B651740742E0A40745F4F3EEC3E3CBF"> : tensor<2x4x4xf32>], outputs = [dense<"0xEEB087C03CB6363F3095AA40CE91963F6EAD6640E3FD24C1B4EB0640905AA74036430FC1D091963F0D581040E4FD24C10B3E3441E64D1ABF267AAB3FA0F521419CCAE540B6766DC096B7DDC079AEADBECA941A40A0F521413E76EB3FB5766DC0"> : tensor<2x4x3xf32>, dense<"0x00000000FA9FBEC0000000006D5E25C0E877FABFB6C406C1000000002B894E40000000006D5E2540FB72D63EB6C4064100000000DA78EDBF00000000EE7E8EBF622D8A3F2CE53440000000001B318C4000000000EE7E8E3F62C2FAC02CE534C0"> : tensor<2x4x3xf32>]} {
  %output_real, %output_imag = "tosa.rfft2d"(%arg0) : (tensor<2x4x4xf32>) -> (tensor<2x4x3xf32>, tensor<2x4x3xf32>)
  return %output_real, %output_imag : tensor<2x4x3xf32>, tensor<2x4x3xf32>
}
func.func @reduce_all_33(%arg0: tensor<4x2x2xi1>) -> tensor<4x1x2xi1> attributes {inputs = [dense<[[[false,false],[true,false]],[[false,false],[true,true]],[[true,false],[false,false]],[[true,false],[true,true]]]> : tensor<4x2x2xi1>], outputs = [dense<[[[false,false]],[[false,false]],[[false,false]],[[true,false]]]> : tensor<4x1x2xi1>]} {
  %0 = "tosa.reduce_all"(%arg0) <{axis = 1 : i32}> : (tensor<4x2x2xi1>) -> tensor<4x1x2xi1>
  return %0 : tensor<4x1x2xi1>
}
func.func @reduce_any_34(%arg0: tensor<4x2x2xi1>) -> tensor<4x1x2xi1> attributes {inputs = [dense<[[[true,false],[true,true]],[[false,false],[false,false]],[[false,false],[false,false]],[[true,false],[false,true]]]> : tensor<4x2x2xi1>], outputs = [dense<[[[true,true]],[[false,false]],[[false,false]],[[true,true]]]> : tensor<4x1x2xi1>]} {
  %0 = "tosa.reduce_any"(%arg0) <{axis = 1 : i32}> : (tensor<4x2x2xi1>) -> tensor<4x1x2xi1>
  return %0 : tensor<4x1x2xi1>
}
func.func @reduce_max_35(%arg0: tensor<4x2x2xi8>) -> tensor<4x1x2xi8> attributes {inputs = [dense<[[[-1,-83],[22,-7]],[[-116,21],[49,69]],[[-69,112],[83,12]],[[-21,107],[-13,-42]]]> : tensor<4x2x2xi8>], outputs = [dense<[[[22,-7]],[[49,69]],[[83,112]],[[-13,107]]]> : tensor<4x1x2xi8>]} {
  %0 = "tosa.reduce_max"(%arg0) <{axis = 1 : i32}> : (tensor<4x2x2xi8>) -> tensor<4x1x2xi8>
  return %0 : tensor<4x1x2xi8>
}
func.func @reduce_min_36(%arg0: tensor<4x2x2xf32>) -> tensor<4x1x2xf32> attributes {inputs = [dense<"0x62FFCA3F898ACA3F6E879D3EBF87FABF4BCA2EBF8AA0A0BF09483340DE235E3F0E121D409F8C9CBFD04BDABEC1F7CE3E34235FBF16A285BE2089183F602335C0"> : tensor<4x2x2xf32>], outputs = [dense<"0x6E879D3EBF87FABF4BCA2EBF8AA0A0BFD04BDABE9F8C9CBF34235FBF602335C0"> : tensor<4x1x2xf32>]} {
  %0 = "tosa.reduce_min"(%arg0) <{axis = 1 : i32}> : (tensor<4x2x2xf32>) -> tensor<4x1x2xf32>
  return %0 : tensor<4x1x2xf32>
}
func.func @reduce_product_37(%arg0: tensor<4x2x2xf32>) -> tensor<4x1x2xf32> attributes {inputs = [dense<"0xD10C76BF35EA3FC0E493D6BD97E3253FAA4A1CC04E12C6BF3977E93F0AAB024015712CBFE652F13F0228ABBF864A9E3F8BA48B3E0004B8BE9B4B703FA5DB3AC0"> : tensor<4x2x2xf32>], outputs = [dense<"0xDB3CCE3D24B9F8BFBE888EC043334AC0F894663F6A3715408013833ECA50863F"> : tensor<4x1x2xf32>]} {
  %0 = "tosa.reduce_product"(%arg0) <{axis = 1 : i32}> : (tensor<4x2x2xf32>) -> tensor<4x1x2xf32>
  return %0 : tensor<4x1x2xf32>
}
func.func @reduce_sum_38(%arg0: tensor<4x2x2xi32>) -> tensor<4x1x2xi32> attributes {inputs = [dense<[[[22922,-20254],[-9379,-12371]],[[20450,10833],[-19956,12374]],[[-13381,10845],[2485,16057]],[[23984,-25227],[9185,-23647]]]> : tensor<4x2x2xi32>], outputs = [dense<[[[13543,-32625]],[[494,23207]],[[-10896,26902]],[[33169,-48874]]]> : tensor<4x1x2xi32>]} {
  %0 = "tosa.reduce_sum"(%arg0) <{axis = 1 : i32}> : (tensor<4x2x2xi32>) -> tensor<4x1x2xi32>
  return %0 : tensor<4x1x2xi32>
}
func.func @abs_39(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0x71740840B0E55BBF5F09D23E7F2BAC3CC08D423FD57322C0"> : tensor<6xf32>], outputs = [dense<"0x71740840B0E55B3F5F09D23E7F2BAC3CC08D423FD5732240"> : tensor<6xf32>]} {
  %0 = "tosa.abs"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @ceil_40(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0xEB32CF3F0F9D10C0AC4B8B3F4B4F16BF942D3EBD5DDC833F"> : tensor<6xf32>], outputs = [dense<"0x00000040000000C000000040000000800000008000000040"> : tensor<6xf32>]} {
  %0 = "tosa.ceil"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @cos_41(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0xC82346BF55522EC0DA413240AE530B3E93F7B93F8446403E"> : tensor<6xf32>], outputs = [dense<"0xE312373F61FA69BF66EB6FBF50A27D3F44F5F03D15807B3F"> : tensor<6xf32>]} {
  %0 = "tosa.cos"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @erf_42(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0x0185F53F3B80C63E82DC10C0EFF7593FCD55FBBFFE90F83F"> : tensor<6xf32>], outputs = [dense<"0x8B4A7E3F1D40D53E40A67FBF1F7E453F53987EBF00757E3F"> : tensor<6xf32>]} {
  %0 = "tosa.erf"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @exp_43(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0x290E8B3FF3E22840A244463F2213D3BFCB86AF3E9BB8D03F"> : tensor<6xf32>], outputs = [dense<"0xEBA93D4038F45F41AAD80A4006DA443E9357B43F726DA340"> : tensor<6xf32>]} {
  %0 = "tosa.exp"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @floor_44(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0xEFBAA23F753B72BF8F9E6E3FB124274022EF8D3F36D34BBF"> : tensor<6xf32>], outputs = [dense<"0x0000803F000080BF00000000000000400000803F000080BF"> : tensor<6xf32>]} {
  %0 = "tosa.floor"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @reciprocal_45(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0x30BB1D408A9DFB3FFC63084011F916C0BAA4A0BF72D1DE3F"> : tensor<6xf32>], outputs = [dense<"0xEFBECF3E033B023F5040F03EA90BD9BECBFA4BBFC70F133F"> : tensor<6xf32>]} {
  %0 = "tosa.reciprocal"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @sigmoid_46(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0xA6F2ACBF69B223C090BF8C3FDED6E53F5FC1593F15526EBF"> : tensor<6xf32>], outputs = [dense<"0x329E523EC543933D160C403FA68C5B3FB660333F85C2903E"> : tensor<6xf32>]} {
  %0 = "tosa.sigmoid"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @sin_47(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0xA79FB73E81BC37C0227FC03EFC0209400E0722C0AE3833BF"> : tensor<6xf32>], outputs = [dense<"0x68B6B33EFEEA88BE59FEBB3E7186573FB8A212BFA4EF24BF"> : tensor<6xf32>]} {
  %0 = "tosa.sin"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @tanh_48(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0x3DB100C0D14E38BF4B013BC0D0B8FB3F18A6B8BC15DCC4BE"> : tensor<6xf32>], outputs = [dense<"0x15FC76BFD8EB1DBF51857EBFAB2A763F149EB8BC3BB3BBBE"> : tensor<6xf32>]} {
  %0 = "tosa.tanh"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @log_49(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0xAB2FEC3F4D2A2440FBD4713F6134603FC560793EEB5F5F3F"> : tensor<6xf32>], outputs = [dense<"0xB7D21C3F4826713F013469BD1ECD07BEDDCCB4BF48990BBE"> : tensor<6xf32>]} {
  %0 = "tosa.log"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @rsqrt_50(%arg0: tensor<6xf32>) -> tensor<6xf32> attributes {inputs = [dense<"0xE882953EE5CF613E3DF9D93F3B14223F3775A13ED18A3040"> : tensor<6xf32>], outputs = [dense<"0x6ADEEC3FA0490840B92C443FEADDA03FF1EFE33FF4221A3F"> : tensor<6xf32>]} {
  %0 = "tosa.rsqrt"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @abs_51(%arg0: tensor<5xi32>) -> tensor<5xi32> attributes {inputs = [dense<[0,1,-1,77777,-5]> : tensor<5xi32>], outputs = [dense<[0,1,1,77777,5]> : tensor<5xi32>]} {
  %0 = "tosa.abs"(%arg0) : (tensor<5xi32>) -> tensor<5xi32>
  return %0 : tensor<5xi32>
}
func.func @bitwise_not_52(%arg0: tensor<5xi32>) -> tensor<5xi32> attributes {inputs = [dense<[0,1,-1,77777,-5]> : tensor<5xi32>], outputs = [dense<[-1,-2,0,-77778,4]> : tensor<5xi32>]} {
  %0 = "tosa.bitwise_not"(%arg0) : (tensor<5xi32>) -> tensor<5xi32>
  return %0 : tensor<5xi32>
}
func.func @clz_53(%arg0: tensor<5xi32>) -> tensor<5xi32> attributes {inputs = [dense<[0,1,-1,77777,-5]> : tensor<5xi32>], outputs = [dense<[32,31,0,15,0]> : tensor<5xi32>]} {
  %0 = "tosa.clz"(%arg0) : (tensor<5xi32>) -> tensor<5xi32>
  return %0 : tensor<5xi32>
}
func.func @logical_not_54(%arg0: tensor<4xi1>) -> tensor<4xi1> attributes {inputs = [dense<[true,false,true,false]> : tensor<4xi1>], outputs = [dense<[false,true,false,true]> : tensor<4xi1>]} {
  %0 = "tosa.logical_not"(%arg0) : (tensor<4xi1>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}
func.func @negate_55(%arg0: tensor<12xi8>) -> tensor<12xi8> attributes {inputs = [dense<[-11,120,-8,42,105,57,-122,16,-98,-110,81,87]> : tensor<12xi8>], outputs = [dense<[60,-71,57,7,-56,-8,127,33,127,127,-32,-38]> : tensor<12xi8>]} {
  %0 = "tosa.const"() <{values = dense<40> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.negate"(%arg0, %0, %1) : (tensor<12xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<12xi8>
  return %2 : tensor<12xi8>
}
func.func @negate_56(%arg0: tensor<3xf32>) -> tensor<3xf32> attributes {inputs = [dense<"0x9DD0FBBE5F2B25BF8F0A0CC0"> : tensor<3xf32>], outputs = [dense<"0x9DD0FB3E5F2B253F8F0A0C40"> : tensor<3xf32>]} {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.negate"(%arg0, %0, %1) : (tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}
func.func @clamp_57(%arg0: tensor<9xi8>) -> tensor<9xi8> attributes {inputs = [dense<[102,-100,-47,5,-126,17,-128,4,-81]> : tensor<9xi8>], outputs = [dense<[7,-50,-47,5,-50,7,-50,4,-50]> : tensor<9xi8>]} {
  %0 = "tosa.clamp"(%arg0) <{max_val = 7 : i8, min_val = -50 : i8}> : (tensor<9xi8>) -> tensor<9xi8>
  return %0 : tensor<9xi8>
}
func.func @clamp_58(%arg0: tensor<4xf32>) -> tensor<4xf32> attributes {inputs = [dense<"0x0000C07F00004040000000C00000003F"> : tensor<4xf32>], outputs = [dense<"0x0000C07F00000040000080BF0000003F"> : tensor<4xf32>]} {
  %0 = "tosa.clamp"(%arg0) <{max_val = 2.000000e+00 : f32, min_val = -1.000000e+00 : f32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
func.func @maximum_59(%arg0: tensor<4xf32>) -> tensor<4xf32> attributes {inputs = [dense<"0x0000C07F00004040000000C00000003F"> : tensor<4xf32>], outputs = [dense<"0x0000C07F0000C07F000000000000003F"> : tensor<4xf32>]} {
  %0 = "tosa.const"() <{values = dense<[1.000000e+00, 0x7FC00000, 0.000000e+00, 0.000000e+00]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.maximum"(%arg0, %0) <{nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
func.func @reduce_min_60(%arg0: tensor<4xf32>) -> tensor<1xf32> attributes {inputs = [dense<"0x0000C07F00004040000000C00000003F"> : tensor<4xf32>], outputs = [dense<"0x0000C07F"> : tensor<1xf32>]} {
  %0 = "tosa.reduce_min"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
func.func @reduce_max_61(%arg0: tensor<3xf32>) -> tensor<1xf32> attributes {inputs = [dense<"0x0000803F0000C07F00000040"> : tensor<3xf32>], outputs = [dense<"0x0000C07F"> : tensor<1xf32>]} {
  %0 = "tosa.reduce_max"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<3xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
func.func @argmax_62(%arg0: tensor<3xf32>) -> tensor<i32> attributes {inputs = [dense<"0x0000803F0000C07F00000040"> : tensor<3xf32>], outputs = [dense<1> : tensor<i32>]} {
  %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<3xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}
func.func @max_pool2d_63(%arg0: tensor<1x1x4x1xf32>) -> tensor<1x1x3x1xf32> attributes {inputs = [dense<"0x0000803F0000C07F0000004000000000"> : tensor<1x1x4x1xf32>], outputs = [dense<"0x0000C07F0000C07F00000040"> : tensor<1x1x3x1xf32>]} {
  %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 1, 2>, nan_mode = #tosa.nan_mode<PROPAGATE>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x1x4x1xf32>) -> tensor<1x1x3x1xf32>
  return %0 : tensor<1x1x3x1xf32>
}
func.func @clamp_64(%arg0: tensor<4xf32>) -> tensor<4xf32> attributes {inputs = [dense<"0x0000C07F00004040000000C00000003F"> : tensor<4xf32>], outputs = [dense<"0x000080BF00000040000080BF0000003F"> : tensor<4xf32>]} {
  %0 = "tosa.clamp"(%arg0) <{max_val = 2.000000e+00 : f32, min_val = -1.000000e+00 : f32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
func.func @maximum_65(%arg0: tensor<4xf32>) -> tensor<4xf32> attributes {inputs = [dense<"0x0000C07F00004040000000C00000003F"> : tensor<4xf32>], outputs = [dense<"0x0000803F00004040000000000000003F"> : tensor<4xf32>]} {
  %0 = "tosa.const"() <{values = dense<[1.000000e+00, 0x7FC00000, 0.000000e+00, 0.000000e+00]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.maximum"(%arg0, %0) <{nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
func.func @reduce_min_66(%arg0: tensor<4xf32>) -> tensor<1xf32> attributes {inputs = [dense<"0x0000C07F00004040000000C00000003F"> : tensor<4xf32>], outputs = [dense<"0x000000C0"> : tensor<1xf32>]} {
  %0 = "tosa.reduce_min"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<4xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
func.func @reduce_max_67(%arg0: tensor<3xf32>) -> tensor<1xf32> attributes {inputs = [dense<"0x0000803F0000C07F00000040"> : tensor<3xf32>], outputs = [dense<"0x00000040"> : tensor<1xf32>]} {
  %0 = "tosa.reduce_max"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<3xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
func.func @argmax_68(%arg0: tensor<3xf32>) -> tensor<i32> attributes {inputs = [dense<"0x0000803F0000C07F00000040"> : tensor<3xf32>], outputs = [dense<2> : tensor<i32>]} {
  %0 = "tosa.argmax"(%arg0) <{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<3xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}
func.func @max_pool2d_69(%arg0: tensor<1x1x4x1xf32>) -> tensor<1x1x3x1xf32> attributes {inputs = [dense<"0x0000803F0000C07F0000004000000000"> : tensor<1x1x4x1xf32>], outputs = [dense<"0x0000803F0000004000000040"> : tensor<1x1x3x1xf32>]} {
  %0 = "tosa.max_pool2d"(%arg0) <{kernel = array<i64: 1, 2>, nan_mode = #tosa.nan_mode<IGNORE>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<1x1x4x1xf32>) -> tensor<1x1x3x1xf32>
  return %0 : tensor<1x1x3x1xf32>
}
func.func @add_70(%arg0: tensor<3x1xf32>, %arg1: tensor<1x3xf32>) -> tensor<3x3xf32> attributes {inputs = [dense<"0xDD03114032ADCE3C11A139BF"> : tensor<3x1xf32>, dense<"0xC1F3BABF7F5794BF9DCCBA3E"> : tensor<1x3xf32>], outputs = [dense<"0xF2274E3F3BB08D3F715D28400CB9B7BFCA1C91BF70B7C73E25E20BC00828F1BF8575B8BE"> : tensor<3x3xf32>]} {
  %0 = "tosa.add"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}
func.func @sub_71(%arg0: tensor<3x1xf32>, %arg1: tensor<1x3xf32>) -> tensor<3x3xf32> attributes {inputs = [dense<"0x91D8E23F4EE0B4BEE65830C0"> : tensor<3x1xf32>, dense<"0x527FEFBF86301DC009FC7FBF"> : tensor<1x3xf32>], outputs = [dense<"0xF22B6940674E87404B6B31403E47C23F7C940640E28B253FF46462BF004399BEC8B3E0BF"> : tensor<3x3xf32>]} {
  %0 = "tosa.sub"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}
func.func @maximum_72(%arg0: tensor<3x1xf32>, %arg1: tensor<1x3xf32>) -> tensor<3x3xf32> attributes {inputs = [dense<"0xED998D3F7C560B3F2A07793F"> : tensor<3x1xf32>, dense<"0xD87B8BBE22D815C0B6799CBF"> : tensor<1x3xf32>], outputs = [dense<"0xED998D3FED998D3FED998D3F7C560B3F7C560B3F7C560B3F2A07793F2A07793F2A07793F"> : tensor<3x3xf32>]} {
  %0 = "tosa.maximum"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}
func.func @minimum_73(%arg0: tensor<3x1xf32>, %arg1: tensor<1x3xf32>) -> tensor<3x3xf32> attributes {inputs = [dense<"0xAFAE863DFF588BBC39DEC4BF"> : tensor<3x1xf32>, dense<"0xE4D4F93F87DCCCBEB8A70440"> : tensor<1x3xf32>], outputs = [dense<"0xAFAE863D87DCCCBEAFAE863DFF588BBC87DCCCBEFF588BBC39DEC4BF39DEC4BF39DEC4BF"> : tensor<3x3xf32>]} {
  %0 = "tosa.minimum"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}
func.func @add_74(%arg0: tensor<3x1xf16>, %arg1: tensor<1x3xf16>) -> tensor<3x3xf16> attributes {inputs = [dense<"0xA1BD4E41A8C0"> : tensor<3x1xf16>, dense<"0x763EC2C154BE"> : tensor<1x3xf16>], outputs = [dense<"0xA83249C4FAC1444440B3483CB4B935C5D2C3"> : tensor<3x3xf16>]} {
  %0 = "tosa.add"(%arg0, %arg1) : (tensor<3x1xf16>, tensor<1x3xf16>) -> tensor<3x3xf16>
  return %0 : tensor<3x3xf16>
}
func.func @add_75(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[6787],[-3780],[22233]]> : tensor<3x1xi32>, dense<[[-8667,-8994,22688]]> : tensor<1x3xi32>], outputs = [dense<[[-1880,-2207,29475],[-12447,-12774,18908],[13566,13239,44921]]> : tensor<3x3xi32>]} {
  %0 = "tosa.add"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @sub_76(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[25948],[-28706],[25765]]> : tensor<3x1xi32>, dense<[[-14426,18011,-18722]]> : tensor<1x3xi32>], outputs = [dense<[[40374,7937,44670],[-14280,-46717,-9984],[40191,7754,44487]]> : tensor<3x3xi32>]} {
  %0 = "tosa.sub"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @maximum_77(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[-6234],[-3337],[21496]]> : tensor<3x1xi32>, dense<[[28142,-2574,3438]]> : tensor<1x3xi32>], outputs = [dense<[[28142,-2574,3438],[28142,-2574,3438],[28142,21496,21496]]> : tensor<3x3xi32>]} {
  %0 = "tosa.maximum"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @minimum_78(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[-22430],[-26318],[21117]]> : tensor<3x1xi32>, dense<[[27589,18974,-17372]]> : tensor<1x3xi32>], outputs = [dense<[[-22430,-22430,-22430],[-26318,-26318,-26318],[21117,18974,-17372]]> : tensor<3x3xi32>]} {
  %0 = "tosa.minimum"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @intdiv_79(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[-21867],[2355],[21991]]> : tensor<3x1xi32>, dense<[[24775,1137,-4943]]> : tensor<1x3xi32>], outputs = [dense<[[0,-19,4],[0,2,0],[0,19,-4]]> : tensor<3x3xi32>]} {
  %0 = "tosa.intdiv"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @bitwise_and_80(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[14615],[24357],[-13910]]> : tensor<3x1xi32>, dense<[[3697,-17073,18370]]> : tensor<1x3xi32>], outputs = [dense<[[2065,14599,258],[3617,7429,18176],[2080,-30454,16770]]> : tensor<3x3xi32>]} {
  %0 = "tosa.bitwise_and"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @bitwise_or_81(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[20898],[-13823],[6012]]> : tensor<3x1xi32>, dense<[[-16224,-21138,-27854]]> : tensor<1x3xi32>], outputs = [dense<[[-11870,-530,-11342],[-13663,-4241,-9421],[-10244,-16514,-26754]]> : tensor<3x3xi32>]} {
  %0 = "tosa.bitwise_or"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @bitwise_xor_82(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi32> attributes {inputs = [dense<[[-8048],[-8774],[21542]]> : tensor<3x1xi32>, dense<[[12960,-1903,-16913]]> : tensor<1x3xi32>], outputs = [dense<[[-11728,6145,23935],[-4326,9515,24661],[26246,-21321,-5687]]> : tensor<3x3xi32>]} {
  %0 = "tosa.bitwise_xor"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi32>
  return %0 : tensor<3x3xi32>
}
func.func @logical_and_83(%arg0: tensor<3x1xi1>, %arg1: tensor<1x3xi1>) -> tensor<3x3xi1> attributes {inputs = [dense<[[false],[false],[false]]> : tensor<3x1xi1>, dense<[[false,true,true]]> : tensor<1x3xi1>], outputs = [dense<[[false,false,false],[false,false,false],[false,false,false]]> : tensor<3x3xi1>]} {
  %0 = "tosa.logical_and"(%arg0, %arg1) : (tensor<3x1xi1>, tensor<1x3xi1>) -> tensor<3x3xi1>
  return %0 : tensor<3x3xi1>
}
func.func @logical_or_84(%arg0: tensor<3x1xi1>, %arg1: tensor<1x3xi1>) -> tensor<3x3xi1> attributes {inputs = [dense<[[false],[false],[true]]> : tensor<3x1xi1>, dense<[[true,false,true]]> : tensor<1x3xi1>], outputs = [dense<[[true,false,true],[true,false,true],[true,true,true]]> : tensor<3x3xi1>]} {
  %0 = "tosa.logical_or"(%arg0, %arg1) : (tensor<3x1xi1>, tensor<1x3xi1>) -> tensor<3x3xi1>
  return %0 : tensor<3x3xi1>
}
func.func @logical_xor_85(%arg0: tensor<3x1xi1>, %arg1: tensor<1x3xi1>) -> tensor<3x3xi1> attributes {inputs = [dense<[[true],[false],[false]]> : tensor<3x1xi1>, dense<[[false,true,false]]> : tensor<1x3xi1>], outputs = [dense<[[true,false,true],[false,true,false],[false,true,false]]> : tensor<3x3xi1>]} {
  %0 = "tosa.logical_xor"(%arg0, %arg1) : (tensor<3x1xi1>, tensor<1x3xi1>) -> tensor<3x3xi1>
  return %0 : tensor<3x3xi1>
}
func.func @equal_86(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi1> attributes {inputs = [dense<[[-2],[-2],[-2]]> : tensor<3x1xi32>, dense<[[1,-1,0]]> : tensor<1x3xi32>], outputs = [dense<[[false,false,false],[false,false,false],[false,false,false]]> : tensor<3x3xi1>]} {
  %0 = "tosa.equal"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi1>
  return %0 : tensor<3x3xi1>
}
func.func @greater_87(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi1> attributes {inputs = [dense<[[1],[-1],[-1]]> : tensor<3x1xi32>, dense<[[-2,-1,1]]> : tensor<1x3xi32>], outputs = [dense<[[true,true,false],[true,false,false],[true,false,false]]> : tensor<3x3xi1>]} {
  %0 = "tosa.greater"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi1>
  return %0 : tensor<3x3xi1>
}
func.func @greater_equal_88(%arg0: tensor<3x1xi32>, %arg1: tensor<1x3xi32>) -> tensor<3x3xi1> attributes {inputs = [dense<[[-2],[1],[0]]> : tensor<3x1xi32>, dense<[[1,-2,1]]> : tensor<1x3xi32>], outputs = [dense<[[false,true,false],[true,true,true],[false,true,false]]> : tensor<3x3xi1>]} {
  %0 = "tosa.greater_equal"(%arg0, %arg1) : (tensor<3x1xi32>, tensor<1x3xi32>) -> tensor<3x3xi1>
  return %0 : tensor<3x3xi1>
}
func.func @pow_89(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> attributes {inputs = [dense<"0x7B0F1B40D3AD4E3F46268E3E8932EC3F"> : tensor<4xf32>, dense<"0x73BE07C0E8B72BC03BDDFD3F5CED1DBF"> : tensor<4xf32>], outputs = [dense<"0x2ABB1C3E214BE33F6446A13D0D6E2F3F"> : tensor<4xf32>]} {
  %0 = "tosa.pow"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
func.func @logical_left_shift_90(%arg0: tensor<12xi8>, %arg1: tensor<12xi8>) -> tensor<12xi8> attributes {inputs = [dense<[-92,-69,93,-5,62,-6,-77,-87,-107,-123,-85,35]> : tensor<12xi8>, dense<[3,5,2,2,6,6,3,6,4,5,3,0]> : tensor<12xi8>], outputs = [dense<[32,96,116,-20,-128,-128,-104,64,80,-96,88,35]> : tensor<12xi8>]} {
  %0 = "tosa.logical_left_shift"(%arg0, %arg1) : (tensor<12xi8>, tensor<12xi8>) -> tensor<12xi8>
  return %0 : tensor<12xi8>
}
func.func @logical_right_shift_91(%arg0: tensor<12xi8>, %arg1: tensor<12xi8>) -> tensor<12xi8> attributes {inputs = [dense<[-92,-69,93,-5,62,-6,-77,-87,-107,-123,-85,35]> : tensor<12xi8>, dense<[3,5,2,2,6,6,3,6,4,5,3,0]> : tensor<12xi8>], outputs = [dense<[20,5,23,62,0,3,22,2,9,4,21,35]> : tensor<12xi8>]} {
  %0 = "tosa.logical_right_shift"(%arg0, %arg1) : (tensor<12xi8>, tensor<12xi8>) -> tensor<12xi8>
  return %0 : tensor<12xi8>
}
func.func @arithmetic_right_shift_92(%arg0: tensor<12xi8>, %arg1: tensor<12xi8>) -> tensor<12xi8> attributes {inputs = [dense<[-92,-69,93,-5,62,-6,-77,-87,-107,-123,-85,35]> : tensor<12xi8>, dense<[3,5,2,2,6,6,3,6,4,5,3,0]> : tensor<12xi8>], outputs = [dense<[-11,-2,23,-1,1,0,-10,-1,-7,-4,-11,35]> : tensor<12xi8>]} {
  %0 = "tosa.arithmetic_right_shift"(%arg0, %arg1) <{round = true}> : (tensor<12xi8>, tensor<12xi8>) -> tensor<12xi8>
  return %0 : tensor<12xi8>
}
func.func @arithmetic_right_shift_93(%arg0: tensor<12xi8>, %arg1: tensor<12xi8>) -> tensor<12xi8> attributes {inputs = [dense<[-92,-69,93,-5,62,-6,-77,-87,-107,-123,-85,35]> : tensor<12xi8>, dense<[3,5,2,2,6,6,3,6,4,5,3,0]> : tensor<12xi8>], outputs = [dense<[-12,-3,23,-2,0,-1,-10,-2,-7,-4,-11,35]> : tensor<12xi8>]} {
  %0 = "tosa.arithmetic_right_shift"(%arg0, %arg1) <{round = false}> : (tensor<12xi8>, tensor<12xi8>) -> tensor<12xi8>
  return %0 : tensor<12xi8>
}
func.func @logical_left_shift_94(%arg0: tensor<12xi32>, %arg1: tensor<12xi32>) -> tensor<12xi32> attributes {inputs = [dense<[15294,-769,11336,-8720,11146,27922,16295,19508,-6084,2485,-22855,25283]> : tensor<12xi32>, dense<[26,16,11,17,22,31,31,10,22,30,29,19]> : tensor<12xi32>], outputs = [dense<[-134217728,-50397184,23216128,-1142947840,-494927872,0,-2147483648,19976192,251658240,1073741824,536870912,370671616]> : tensor<12xi32>]} {
  %0 = "tosa.logical_left_shift"(%arg0, %arg1) : (tensor<12xi32>, tensor<12xi32>) -> tensor<12xi32>
  return %0 : tensor<12xi32>
}
func.func @logical_right_shift_95(%arg0: tensor<12xi32>, %arg1: tensor<12xi32>) -> tensor<12xi32> attributes {inputs = [dense<[15294,-769,11336,-8720,11146,27922,16295,19508,-6084,2485,-22855,25283]> : tensor<12xi32>, dense<[26,16,11,17,22,31,31,10,22,30,29,19]> : tensor<12xi32>], outputs = [dense<[0,65535,5,32767,0,0,0,19,1023,0,7,0]> : tensor<12xi32>]} {
  %0 = "tosa.logical_right_shift"(%arg0, %arg1) : (tensor<12xi32>, tensor<12xi32>) -> tensor<12xi32>
  return %0 : tensor<12xi32>
}
func.func @arithmetic_right_shift_96(%arg0: tensor<12xi32>, %arg1: tensor<12xi32>) -> tensor<12xi32> attributes {inputs = [dense<[15294,-769,11336,-8720,11146,27922,16295,19508,-6084,2485,-22855,25283]> : tensor<12xi32>, dense<[26,16,11,17,22,31,31,10,22,30,29,19]> : tensor<12xi32>], outputs = [dense<[0,0,6,0,0,0,0,19,0,0,0,0]> : tensor<12xi32>]} {
  %0 = "tosa.arithmetic_right_shift"(%arg0, %arg1) <{round = true}> : (tensor<12xi32>, tensor<12xi32>) -> tensor<12xi32>
  return %0 : tensor<12xi32>
}
func.func @arithmetic_right_shift_97(%arg0: tensor<12xi32>, %arg1: tensor<12xi32>) -> tensor<12xi32> attributes {inputs = [dense<[15294,-769,11336,-8720,11146,27922,16295,19508,-6084,2485,-22855,25283]> : tensor<12xi32>, dense<[26,16,11,17,22,31,31,10,22,30,29,19]> : tensor<12xi32>], outputs = [dense<[0,-1,5,-1,0,0,0,19,-1,0,-1,0]> : tensor<12xi32>]} {
  %0 = "tosa.arithmetic_right_shift"(%arg0, %arg1) <{round = false}> : (tensor<12xi32>, tensor<12xi32>) -> tensor<12xi32>
  return %0 : tensor<12xi32>
}
func.func @mul_98(%arg0: tensor<8xf32>, %arg1: tensor<8xf32>) -> tensor<8xf32> attributes {inputs = [dense<"0x5E4F1F3FCAA01AC0B20A0F4032BC304091E232C0E0D30CC07B8FFF3F5E878F3F"> : tensor<8xf32>, dense<"0xE3F43840C3FFC43F0BAD103F4D1C713E00363CC03EF8D93F5B2C32BF900B17C0"> : tensor<8xf32>], outputs = [dense<"0xE132E63F2DFB6DC069ADA13FB574263F1E84034150D06FC00BDEB1BFA85E29C0"> : tensor<8xf32>]} {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.mul"(%arg0, %arg1, %0) : (tensor<8xf32>, tensor<8xf32>, tensor<1xi8>) -> tensor<8xf32>
  return %1 : tensor<8xf32>
}
func.func @mul_99(%arg0: tensor<8xi8>, %arg1: tensor<8xi8>) -> tensor<8xi32> attributes {inputs = [dense<[-125,105,11,4,-34,10,27,-122]> : tensor<8xi8>, dense<[-124,86,-86,112,10,-59,28,-40]> : tensor<8xi8>], outputs = [dense<[15500,9030,-946,448,-340,-590,756,4880]> : tensor<8xi32>]} {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.mul"(%arg0, %arg1, %0) : (tensor<8xi8>, tensor<8xi8>, tensor<1xi8>) -> tensor<8xi32>
  return %1 : tensor<8xi32>
}
func.func @mul_100(%arg0: tensor<8xi32>, %arg1: tensor<8xi32>) -> tensor<8xi32> attributes {inputs = [dense<[-25068,26039,8182,26418,20473,-10798,-12793,9475]> : tensor<8xi32>, dense<[1279,-25791,24367,2221,12177,26076,-17597,26527]> : tensor<8xi32>], outputs = [dense<[-32061972,-671571849,199370794,58674378,249299721,-281568648,225118421,251343325]> : tensor<8xi32>]} {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.mul"(%arg0, %arg1, %0) : (tensor<8xi32>, tensor<8xi32>, tensor<1xi8>) -> tensor<8xi32>
  return %1 : tensor<8xi32>
}
func.func @mul_101(%arg0: tensor<8xi32>, %arg1: tensor<8xi32>) -> tensor<8xi32> attributes {inputs = [dense<[27989,5771,-9476,8617,19452,-23948,-2849,-23661]> : tensor<8xi32>, dense<[17386,2185,25255,-813,24163,17472,18276,13730]> : tensor<8xi32>], outputs = [dense<[60827094,1576204,-29914547,-875703,58752335,-52302432,-6508540,-40608191]> : tensor<8xi32>]} {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.mul"(%arg0, %arg1, %0) : (tensor<8xi32>, tensor<8xi32>, tensor<1xi8>) -> tensor<8xi32>
  return %1 : tensor<8xi32>
}
func.func @select_102(%arg0: tensor<3x1xi1>, %arg1: tensor<1x2xi8>, %arg2: tensor<3x2xi8>) -> tensor<3x2xi8> attributes {inputs = [dense<[[false],[false],[true]]> : tensor<3x1xi1>, dense<[[102,-89]]> : tensor<1x2xi8>, dense<[[-83,-62],[-115,37],[108,63]]> : tensor<3x2xi8>], outputs = [dense<[[-83,-62],[-115,37],[102,-89]]> : tensor<3x2xi8>]} {
  %0 = "tosa.select"(%arg0, %arg1, %arg2) : (tensor<3x1xi1>, tensor<1x2xi8>, tensor<3x2xi8>) -> tensor<3x2xi8>
  return %0 : tensor<3x2xi8>
}
func.func @table_103(%arg0: tensor<8xi8>) -> tensor<8xi8> attributes {inputs = [dense<[-96,-116,102,-60,78,-34,71,88]> : tensor<8xi8>], outputs = [dense<[-65,121,-12,-50,-88,-3,-45,75]> : tensor<8xi8>]} {
  %0 = "tosa.const"() <{values = dense<"0x6080CB6317D5671D866F508F790B73B89F339751CBBF1C5C4DAD44FA21A1F8CEBFDF973133D12A071B262B491ACB698E1FBCA80B0A602728041B158826FF5ED40DD81A75CEA94B96F8CED124DDC5D634F4317DF01955E2D2F41F180AB092FDD88910AA79464836FBD1B2C3C5348A7F14DEEC1A28490882EA48DACC8AAE7B4B93778611B71AA2CE4B76A66AD78C83296ED9D29157F676523A37C25EFDB84882327F533B0BA728D6DC79B174320F8056488D81C11DD618279B6517A042F5096E2C2B3544B47A6D37D38715519A407FA82702F670109486C7BD4B79F8943DA44B12DB468E5AB25CF442BBD97D14D250FDA36B9415F517CFD28078045EDF6A62FBD5"> : tensor<256xi8>}> : () -> tensor<256xi8>
  %1 = "tosa.table"(%arg0, %0) : (tensor<8xi8>, tensor<256xi8>) -> tensor<8xi8>
  return %1 : tensor<8xi8>
}
func.func @table_104(%arg0: tensor<8xi16>) -> tensor<8xi32> attributes {inputs = [dense<[-27008,10660,281,4461,-16609,-13130,4258,-2123]> : tensor<8xi16>], outputs = [dense<[0,380,-19,910,-1090,-634,350,865]> : tensor<8xi32>]} {
  %0 = "tosa.const"() <{values = dense<"0x0200FDFF0200FBFFFDFFF8FF0500F7FFF7FFFBFF0300F8FF0800F9FF0500F9FFFBFFFDFF0600FBFF0300F7FFFBFFF7FFFBFF08000200FBFF0400F7FFFAFF020003000000F7FFFDFF04000400F8FF07000200FEFF0800FDFFFDFF0000F7FFFBFFFEFFFAFF0500FDFF00000300F8FFF7FF0300F9FF07000500F9FFFCFF08000100FBFFF7FFF8FF00000500F7FFFDFFFAFF0300FFFFFAFF00000500F9FFF9FFFFFFF9FF050002000300FEFFFDFFFBFFFFFF010005000600FBFF0700F9FF0100080001000600FEFF06000200FFFF0200F7FFF9FF040006000500FFFF0800FCFFF7FFFAFF0500F8FFFDFFFFFF0200020007000300FBFFF7FF08000500F7FFF7FFF9FFF7FFFFFFFFFF0300FAFF0700F8FF0600FFFF0800F9FFFEFF0000FEFFF7FF01000400030002000700F9FF0100030007000800FEFFF7FF0400060008000400F8FF080003000800070004000700000006000500FCFF0100FEFFFCFF000006000800FAFFFBFFFBFF0200040004000400F9FFFDFF0600F7FF000005000800F9FF0700F9FF0800FAFFFAFFFCFF060000000600F7FF080003000200FDFFFDFFFEFF01000400F9FF06000800030003000500FDFFFDFF0700F9FF03000500FCFFFDFF0700FAFFFCFF0300FCFF0400F7FFFDFF03000700F8FF0000F7FFFAFF0200000008000500F8FF06000400FBFFFBFF06000600F7FFF7FFF7FFFAFF0800080006000100FEFFF9FF0200F7FF0800FEFF0000FEFF07000000050003000500F9FFFDFFFCFFF8FFF7FFFDFF08000400FEFF05000300F8FFFCFF0100F9FFFDFFFAFFF9FFF7FFFEFF030002000800F9FFF8FFF8FFF9FFFFFF050002000200FBFF08000800FDFF0100FEFFFCFFFCFF070005000600FAFFFEFFFDFF0800020005000700F7FF05000100F8FF0700060003000500FDFFFFFF060000000700FEFFFBFFF7FF0800FCFFF9FF0700FDFF01000800F8FF08000000000002000100050008000100F7FFFAFF02000800F9FFFCFFFAFF0400050003000700070001000400F9FFFDFFFAFFF7FFFFFF02000400F7FFFCFFF7FFFDFFF7FF08000100FAFF05000100F8FF0300FCFFF9FFFDFFF7FF0700F8FF02000300FEFFFFFF07000400030002000300FCFF0300F9FF0000FFFFFFFF0100080004000100FDFFFEFF0500F8FF0600FAFFFFFF0800080008000200F7FFFFFFF8FFFAFF03000700FAFF040002000200FAFF0700FEFF0000FCFF0500FBFFFBFF04000800FCFFFDFF0700F7FFFAFFFFFF0700F7FFF9FFF8FFFCFFFAFF0800FFFFF7FFF8FF06000300F9FF0800000005000800FFFFF9FF0700FDFFFFFF0000FEFF02000100FDFFFCFFFBFFF7FF07000200F7FFF7FF08000800F9FF0700FBFF07000400FBFF0400070000000300F7FF0800FBFFFEFFFAFF08000700F9FFFFFFF7FF0400060007000200FEFF080007000800030000000100FDFF"> : tensor<513xi16>}> : () -> tensor<513xi16>
  %1 = "tosa.table"(%arg0, %0) : (tensor<8xi16>, tensor<513xi16>) -> tensor<8xi32>
  return %1 : tensor<8xi32>
}
func.func @cast_105(%arg0: tensor<5xf32>) -> tensor<5xi8> attributes {inputs = [dense<"0x0000003F0000C03F000020C09A59964300606AC7"> : tensor<5xf32>], outputs = [dense<[0,2,-2,127,-128]> : tensor<5xi8>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<5xf32>) -> tensor<5xi8>
  return %0 : tensor<5xi8>
}
func.func @cast_106(%arg0: tensor<5xf32>) -> tensor<5xi32> attributes {inputs = [dense<"0x0000003F0000C03F000020C09A59964300606AC7"> : tensor<5xf32>], outputs = [dense<[0,2,-2,301,-60000]> : tensor<5xi32>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<5xf32>) -> tensor<5xi32>
  return %0 : tensor<5xi32>
}
func.func @cast_107(%arg0: tensor<5xf32>) -> tensor<5xf16> attributes {inputs = [dense<"0x0000003F0000C03F000020C09A59964300606AC7"> : tensor<5xf32>], outputs = [dense<"0x0038003E00C1B35C53FB"> : tensor<5xf16>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<5xf32>) -> tensor<5xf16>
  return %0 : tensor<5xf16>
}
func.func @cast_108(%arg0: tensor<6xi32>) -> tensor<6xi8> attributes {inputs = [dense<[-2960,-6424,-3474,-27405,-10561,-29469]> : tensor<6xi32>], outputs = [dense<[112,-24,110,-13,-65,-29]> : tensor<6xi8>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<6xi32>) -> tensor<6xi8>
  return %0 : tensor<6xi8>
}
func.func @cast_109(%arg0: tensor<6xi8>) -> tensor<6xi32> attributes {inputs = [dense<[-57,-3,-4,-81,-24,-34]> : tensor<6xi8>], outputs = [dense<[-57,-3,-4,-81,-24,-34]> : tensor<6xi32>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<6xi8>) -> tensor<6xi32>
  return %0 : tensor<6xi32>
}
func.func @cast_110(%arg0: tensor<6xi16>) -> tensor<6xi1> attributes {inputs = [dense<[-15577,17571,-27937,-30768,31016,6826]> : tensor<6xi16>], outputs = [dense<[true,true,true,true,true,true]> : tensor<6xi1>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<6xi16>) -> tensor<6xi1>
  return %0 : tensor<6xi1>
}
func.func @cast_111(%arg0: tensor<6xi1>) -> tensor<6xi8> attributes {inputs = [dense<[false,false,false,false,true,false]> : tensor<6xi1>], outputs = [dense<[0,0,0,0,1,0]> : tensor<6xi8>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<6xi1>) -> tensor<6xi8>
  return %0 : tensor<6xi8>
}
func.func @cast_112(%arg0: tensor<6xi32>) -> tensor<6xf32> attributes {inputs = [dense<[-778,24262,20150,-13270,-20115,28516]> : tensor<6xi32>], outputs = [dense<"0x008042C4008CBD46006C9D4600584FC600269DC600C8DE46"> : tensor<6xf32>]} {
  %0 = "tosa.cast"(%arg0) : (tensor<6xi32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}
func.func @rescale_113(%arg0: tensor<12x2xi32>) -> tensor<12x2xi8> attributes {inputs = [dense<[[-21265,1123],[-15885,17077],[21613,10461],[15877,691],[-10318,-29239],[26012,2407],[21621,-7983],[-6716,-10894],[5991,-9630],[29089,-5882],[12377,-12463],[-18136,-2117]]> : tensor<12x2xi32>], outputs = [dense<[[-51,-7],[-40,22],[33,10],[22,-8],[-29,-62],[42,-5],[33,-24],[-22,-29],[3,-27],[48,-20],[15,-32],[-44,-13]]> : tensor<12x2xi8>]} {
  %0 = "tosa.const"() <{values = dense<[1073741824, 1999999999]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<[39, 40]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<-9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.rescale"(%arg0, %0, %1, %2, %3) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}> : (tensor<12x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<12x2xi8>
  return %4 : tensor<12x2xi8>
}
func.func @rescale_114(%arg0: tensor<12x2xi8>) -> tensor<12x2xi32> attributes {inputs = [dense<[[25,53],[100,28],[8,-8],[-9,-120],[62,122],[-12,-40],[34,-12],[-127,36],[67,-58],[118,-24],[88,61],[81,28]]> : tensor<12x2xi8>], outputs = [dense<[[4,78],[22,32],[-1,-35],[-5,-244],[13,207],[-6,-95],[6,-43],[-34,47],[14,-129],[27,-65],[19,93],[18,32]]> : tensor<12x2xi32>]} {
  %0 = "tosa.const"() <{values = dense<[1073741824, 1999999999]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<[32, 30]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.rescale"(%arg0, %0, %1, %2, %3) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<12x2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<12x2xi32>
  return %4 : tensor<12x2xi32>
}
func.func @rescale_115(%arg0: tensor<12x2xi48>) -> tensor<12x2xi16> attributes {inputs = [dense<[[-1585,7916],[14121,20328],[-651,16643],[-23188,-12086],[-27988,-2761],[-9109,16758],[20197,-10224],[-1791,21279],[-23339,6025],[-27987,-29520],[1671,28039],[-15096,9563]]> : tensor<12x2xi48>], outputs = [dense<[[-1451,513],[12928,1318],[-596,1079],[-21229,-784],[-25624,-179],[-8340,1087],[18491,-663],[-1640,1380],[-21367,391],[-25623,-1914],[1530,1818],[-13821,620]]> : tensor<12x2xi16>]} {
  %0 = "tosa.const"() <{values = dense<[30000, 17001]> : tensor<2xi16>}> : () -> tensor<2xi16>
  %1 = "tosa.const"() <{values = dense<[15, 18]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %4 = "tosa.rescale"(%arg0, %0, %1, %2, %3) <{input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = false}> : (tensor<12x2xi48>, tensor<2xi16>, tensor<2xi8>, tensor<1xi48>, tensor<1xi16>) -> tensor<12x2xi16>
  return %4 : tensor<12x2xi16>
}
func.func @rescale_116(%arg0: tensor<12x2xi8>) -> tensor<12x2xi8> attributes {inputs = [dense<[[35,43],[-53,20],[-15,-36],[-92,-61],[-25,-103],[17,-11],[7,-58],[-102,-107],[92,-97],[54,96],[-90,109],[-100,-95]]> : tensor<12x2xi8>], outputs = [dense<[[-23,-128],[19,-128],[29,127],[9,125],[26,47],[-28,127],[-30,127],[7,39],[-9,58],[-19,-60],[10,-35],[7,61]]> : tensor<12x2xi8>]} {
  %0 = "tosa.const"() <{values = dense<[1073741824, 1999999999]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<[32, 30]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.rescale"(%arg0, %0, %1, %2, %3) <{input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}> : (tensor<12x2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<12x2xi8>
  return %4 : tensor<12x2xi8>
}
func.func @rescale_117(%arg0: tensor<12x2xi8>) -> tensor<12x2xi8> attributes {inputs = [dense<[[-84,-88],[-23,-92],[-66,-33],[-70,-102],[32,27],[-98,-87],[-74,12],[106,-21],[-98,-121],[-71,16],[104,-111],[71,2]]> : tensor<12x2xi8>], outputs = [dense<[[-78,30],[-63,23],[-73,-123],[-74,4],[-48,-11],[-81,32],[-75,-39],[-30,-101],[-81,0],[-75,-32],[-30,0],[-39,-58]]> : tensor<12x2xi8>]} {
  %0 = "tosa.const"() <{values = dense<[1073741824, 1999999999]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<[32, 30]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<-56> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.rescale"(%arg0, %0, %1, %2, %3) <{input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = #tosa.rounding_mode<DOUBLE_ROUND>, scale32 = true}> : (tensor<12x2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<12x2xi8>
  return %4 : tensor<12x2xi8>
}
func.func @identity_118(%arg0: tensor<2x3x2xi8>) -> tensor<2x3x2xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>], outputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>]} {
  %0 = "tosa.identity"(%arg0) : (tensor<2x3x2xi8>) -> tensor<2x3x2xi8>
  return %0 : tensor<2x3x2xi8>
}
func.func @concat_119(%arg0: tensor<2x3x2xi8>, %arg1: tensor<2x1x2xi8>) -> tensor<2x4x2xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>, dense<[[[-66,119]],[[56,116]]]> : tensor<2x1x2xi8>], outputs = [dense<[[[-14,-43],[120,-29],[-45,-16],[-66,119]],[[23,-65],[-76,93],[-11,-15],[56,116]]]> : tensor<2x4x2xi8>]} {
  %0 = "tosa.concat"(%arg0, %arg1) <{axis = 1 : i32}> : (tensor<2x3x2xi8>, tensor<2x1x2xi8>) -> tensor<2x4x2xi8>
  return %0 : tensor<2x4x2xi8>
}
func.func @pad_120(%arg0: tensor<2x3x2xi8>) -> tensor<2x4x4xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>], outputs = [dense<[[[7,7,7,7],[-14,-43,7,7],[120,-29,7,7],[-45,-16,7,7]],[[7,7,7,7],[23,-65,7,7],[-76,93,7,7],[-11,-15,7,7]]]> : tensor<2x4x4xi8>]} {
  %0 = "tosa.const_shape"() <{values = dense<[0, 0, 1, 0, 0, 2]> : tensor<6xindex>}> : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.pad"(%arg0, %0, %1) : (tensor<2x3x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<2x4x4xi8>
  return %2 : tensor<2x4x4xi8>
}
func.func @reshape_121(%arg0: tensor<2x3x2xi8>) -> tensor<4x3xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>], outputs = [dense<[[-14,-43,120],[-29,-45,-16],[23,-65,-76],[93,-11,-15]]> : tensor<4x3xi8>]} {
  %0 = "tosa.const_shape"() <{values = dense<[4, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %1 = "tosa.reshape"(%arg0, %0) : (tensor<2x3x2xi8>, !tosa.shape<2>) -> tensor<4x3xi8>
  return %1 : tensor<4x3xi8>
}
func.func @reverse_122(%arg0: tensor<2x3x2xi8>) -> tensor<2x3x2xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>], outputs = [dense<[[[-45,-16],[120,-29],[-14,-43]],[[-11,-15],[-76,93],[23,-65]]]> : tensor<2x3x2xi8>]} {
  %0 = "tosa.reverse"(%arg0) <{axis = 1 : i32}> : (tensor<2x3x2xi8>) -> tensor<2x3x2xi8>
  return %0 : tensor<2x3x2xi8>
}
func.func @slice_123(%arg0: tensor<2x3x2xi8>) -> tensor<1x2x1xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>], outputs = [dense<[[[-76],[-11]]]> : tensor<1x2x1xi8>]} {
  %0 = "tosa.const_shape"() <{values = dense<[1, 1, 0]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %1 = "tosa.const_shape"() <{values = dense<[1, 2, 1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %2 = "tosa.slice"(%arg0, %0, %1) : (tensor<2x3x2xi8>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x1xi8>
  return %2 : tensor<1x2x1xi8>
}
func.func @tile_124(%arg0: tensor<2x3x2xi8>) -> tensor<2x6x2xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>], outputs = [dense<[[[-14,-43],[120,-29],[-45,-16],[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15],[23,-65],[-76,93],[-11,-15]]]> : tensor<2x6x2xi8>]} {
  %0 = "tosa.const_shape"() <{values = dense<[1, 2, 1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %1 = "tosa.tile"(%arg0, %0) : (tensor<2x3x2xi8>, !tosa.shape<3>) -> tensor<2x6x2xi8>
  return %1 : tensor<2x6x2xi8>
}
func.func @transpose_125(%arg0: tensor<2x3x2xi8>) -> tensor<3x2x2xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>], outputs = [dense<[[[-14,23],[-43,-65]],[[120,-76],[-29,93]],[[-45,-11],[-16,-15]]]> : tensor<3x2x2xi8>]} {
  %0 = "tosa.transpose"(%arg0) <{perms = array<i32: 1, 2, 0>}> : (tensor<2x3x2xi8>) -> tensor<3x2x2xi8>
  return %0 : tensor<3x2x2xi8>
}
func.func @gather_126(%arg0: tensor<2x3x2xi8>, %arg1: tensor<2x2xi32>) -> tensor<2x2x2xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>, dense<[[2,0],[1,2]]> : tensor<2x2xi32>], outputs = [dense<[[[-45,-16],[-14,-43]],[[-76,93],[-11,-15]]]> : tensor<2x2x2xi8>]} {
  %0 = "tosa.gather"(%arg0, %arg1) : (tensor<2x3x2xi8>, tensor<2x2xi32>) -> tensor<2x2x2xi8>
  return %0 : tensor<2x2x2xi8>
}
func.func @scatter_127(%arg0: tensor<2x3x2xi8>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2x2xi8>) -> tensor<2x3x2xi8> attributes {inputs = [dense<[[[-14,-43],[120,-29],[-45,-16]],[[23,-65],[-76,93],[-11,-15]]]> : tensor<2x3x2xi8>, dense<[[2,0],[1,2]]> : tensor<2x2xi32>, dense<[[[-81,-121],[98,85]],[[101,-58],[68,-118]]]> : tensor<2x2x2xi8>], outputs = [dense<[[[98,85],[120,-29],[-81,-121]],[[23,-65],[101,-58],[68,-118]]]> : tensor<2x3x2xi8>]} {
  %0 = "tosa.scatter"(%arg0, %arg1, %arg2) : (tensor<2x3x2xi8>, tensor<2x2xi32>, tensor<2x2x2xi8>) -> tensor<2x3x2xi8>
  return %0 : tensor<2x3x2xi8>
}
