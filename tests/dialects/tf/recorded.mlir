// Written by record_kernels.py, with TensorFlow 2.19.1.
func.func @Abs_0(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x0000F040000020409A99193F000000000000003F0000C03F00000041"> : tensor<7xf32>]} {
  %y0 = "tf.Abs"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Neg_1(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x0000F040000020409A99193F00000080000000BF0000C0BF000000C1"> : tensor<7xf32>]} {
  %y0 = "tf.Neg"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Sign_2(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000080BF000080BF000080BF000000000000803F0000803F0000803F"> : tensor<7xf32>]} {
  %y0 = "tf.Sign"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Square_3(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000061420000C840EC51B83E000000000000803E0000104000008042"> : tensor<7xf32>]} {
  %y0 = "tf.Square"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Exp_4(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0xDDFC103A2E1CA83DEB7E0C3F0000803F4C09D33FFF698F40544F3A45"> : tensor<7xf32>]} {
  %y0 = "tf.Exp"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Expm1_5(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0xC1DB7FBF7AFC6ABF2A02E7BE000000009912263FFED35E40543F3A45"> : tensor<7xf32>]} {
  %y0 = "tf.Expm1"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Sin_6(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0xC42070BF783519BF698C10BF000000004477F53ED55B7F3F95467D3F"> : tensor<7xf32>]} {
  %y0 = "tf.Sin"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Cos_7(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x2F7AB13EBF174DBF3249533F0000803F40A9603FAADE903DF6FD14BE"> : tensor<7xf32>]} {
  %y0 = "tf.Cos"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Tan_8(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x552F2DC0DB3C3F3F98232FBF000000007BDA0B3F6B9F61413C97D9C0"> : tensor<7xf32>]} {
  %y0 = "tf.Tan"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Atan_9(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x6818B8BF6C5B98BFEF580ABF000000003863ED3E5F987B3FFD24B93F"> : tensor<7xf32>]} {
  %y0 = "tf.Atan"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Sinh_10(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x570162C4479BC1C0BCFB22BF000000008066053F1D460840534FBA44"> : tensor<7xf32>]} {
  %y0 = "tf.Sinh"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Cosh_11(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x60016244B73BC44053BD973F0000803F0C56903FE18D1640554FBA44"> : tensor<7xf32>]} {
  %y0 = "tf.Cosh"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Tanh_12(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0xF6FF7FBFC2927CBF157C09BF000000009F9AEC3ECBB7673F0000803F"> : tensor<7xf32>]} {
  %y0 = "tf.Tanh"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Asinh_13(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x08992DC079D8D2BF829E11BF000000006661F63E00EE983FB9B13140"> : tensor<7xf32>]} {
  %y0 = "tf.Asinh"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Erf_14(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000080BF54E57FBF50961ABF000000007B3F053FA952773F0000803F"> : tensor<7xf32>]} {
  %y0 = "tf.Erf"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Erfc_15(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x00000040AAF2FF3F284BCD3F0000803F0A81F53E55D50A3DE2A7630F"> : tensor<7xf32>]} {
  %y0 = "tf.Erfc"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Sigmoid_16(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x58E8103A885B9B3D896CB53E0000003F7F591F3F904C513F06EA7F3F"> : tensor<7xf32>]} {
  %y0 = "tf.Sigmoid"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Floor_17(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000000C1000040C0000080BF00000000000000000000803F00000041"> : tensor<7xf32>]} {
  %y0 = "tf.Floor"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Ceil_18(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x0000E0C0000000C000000080000000000000803F0000004000000041"> : tensor<7xf32>]} {
  %y0 = "tf.Ceil"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Round_19(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000000C1000000C0000080BF00000000000000000000004000000041"> : tensor<7xf32>]} {
  %y0 = "tf.Round"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Rint_20(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000000C1000000C0000080BF00000000000000000000004000000041"> : tensor<7xf32>]} {
  %y0 = "tf.Rint"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Relu_21(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000000000000000000000000000000000000003F0000C03F00000041"> : tensor<7xf32>]} {
  %y0 = "tf.Relu"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Relu6_22(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000000000000000000000000000000000000003F0000C03F0000C040"> : tensor<7xf32>]} {
  %y0 = "tf.Relu6"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Elu_23(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0xC1DB7FBF7AFC6ABF2A02E7BE000000000000003F0000C03F00000041"> : tensor<7xf32>]} {
  %y0 = "tf.Elu"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Selu_24(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x89E9E0BF8890CEBF62114BBF000000005F7D063F0EBCC93F5F7D0641"> : tensor<7xf32>]} {
  %y0 = "tf.Selu"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Softplus_25(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x9AF2103AF190A13D6BFEDF3E1872313F1C5D793FE9C7D93F60010041"> : tensor<7xf32>]} {
  %y0 = "tf.Softplus"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Softsign_26(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0xE2E161BF6EDB36BF0000C0BE00000000ABAAAA3E9A99193F398E633F"> : tensor<7xf32>]} {
  %y0 = "tf.Softsign"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Sqrt_27(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0x190E523F34E3153F6B6CBD3E7D88AD3E"> : tensor<4xf32>]} {
  %y0 = "tf.Sqrt"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Rsqrt_28(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0x48FF9B3F069EDA3FF0FC2C4016D43C40"> : tensor<4xf32>]} {
  %y0 = "tf.Rsqrt"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Reciprocal_29(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0x401EBE3F83B13A40B8C9E94030480B41"> : tensor<4xf32>]} {
  %y0 = "tf.Reciprocal"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Inv_30(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0x401EBE3F83B13A40B8C9E94030480B41"> : tensor<4xf32>]} {
  %y0 = "tf.Inv"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Log_31(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0x1D8ECABEEB0889BF068DFEBF887D0AC0"> : tensor<4xf32>]} {
  %y0 = "tf.Log"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Log1p_32(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0x6FC8033F2CEB963EF55C033E38B4DE3D"> : tensor<4xf32>]} {
  %y0 = "tf.Log1p"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Asin_33(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0xF7153D3FAD26B33E439A0C3EC6C8EB3D"> : tensor<4xf32>]} {
  %y0 = "tf.Asin"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Acos_34(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0xBE09553F30469C3F927CB73F4E53BA3F"> : tensor<4xf32>]} {
  %y0 = "tf.Acos"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Atanh_35(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x215B2C3F8984AF3E44290C3E8443EB3D"> : tensor<4xf32>], outputs = [dense<"0xBE12513F3BECB63EE60B0D3E8F4EEC3D"> : tensor<4xf32>]} {
  %y0 = "tf.Atanh"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Acosh_36(%x0: tensor<3xf32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x1E7DEA3F0EF3F53F38AFD23F"> : tensor<3xf32>], outputs = [dense<"0xDD639B3F1A9CA23FBB9D8A3F"> : tensor<3xf32>]} {
  %y0 = "tf.Acosh"(%x0) {} : (tensor<3xf32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @IsNan_37(%x0: tensor<4xf32>) -> (tensor<4xi1>) attributes {inputs = [dense<"0x0000C07F0000807F000080FF000070C2"> : tensor<4xf32>], outputs = [dense<[true, false, false, false]> : tensor<4xi1>]} {
  %y0 = "tf.IsNan"(%x0) {} : (tensor<4xf32>) -> (tensor<4xi1>)
  return %y0 : tensor<4xi1>
}
func.func @IsInf_38(%x0: tensor<4xf32>) -> (tensor<4xi1>) attributes {inputs = [dense<"0x0000C07F0000807F000080FF000070C2"> : tensor<4xf32>], outputs = [dense<[false, true, true, false]> : tensor<4xi1>]} {
  %y0 = "tf.IsInf"(%x0) {} : (tensor<4xf32>) -> (tensor<4xi1>)
  return %y0 : tensor<4xi1>
}
func.func @IsFinite_39(%x0: tensor<4xf32>) -> (tensor<4xi1>) attributes {inputs = [dense<"0x0000C07F0000807F000080FF000070C2"> : tensor<4xf32>], outputs = [dense<[false, false, false, true]> : tensor<4xi1>]} {
  %y0 = "tf.IsFinite"(%x0) {} : (tensor<4xf32>) -> (tensor<4xi1>)
  return %y0 : tensor<4xi1>
}
func.func @Relu_40(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x0000C07F0000807F000080FF000070C2"> : tensor<4xf32>], outputs = [dense<"0x0000C07F0000807F0000000000000000"> : tensor<4xf32>]} {
  %y0 = "tf.Relu"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Softplus_41(%x0: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x0000C07F0000807F000080FF000070C2"> : tensor<4xf32>], outputs = [dense<"0x0000C07F0000807F00000000C9702D14"> : tensor<4xf32>]} {
  %y0 = "tf.Softplus"(%x0) {} : (tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @LeakyRelu_42(%x0: tensor<7xf32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x000010C0000040BFEC5138BE000000000000003F0000C03F00000041"> : tensor<7xf32>]} {
  %y0 = "tf.LeakyRelu"(%x0) {alpha = 3.000000000e-01 : f32} : (tensor<7xf32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Abs_43(%x0: tensor<3xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[-7, 0, 5]> : tensor<3xi32>], outputs = [dense<[7, 0, 5]> : tensor<3xi32>]} {
  %y0 = "tf.Abs"(%x0) {} : (tensor<3xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @Neg_44(%x0: tensor<3xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[-7, 0, 5]> : tensor<3xi32>], outputs = [dense<[7, 0, -5]> : tensor<3xi32>]} {
  %y0 = "tf.Neg"(%x0) {} : (tensor<3xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @Sign_45(%x0: tensor<3xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[-7, 0, 5]> : tensor<3xi32>], outputs = [dense<[-1, 0, 1]> : tensor<3xi32>]} {
  %y0 = "tf.Sign"(%x0) {} : (tensor<3xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @Square_46(%x0: tensor<3xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[-7, 0, 5]> : tensor<3xi32>], outputs = [dense<[49, 0, 25]> : tensor<3xi32>]} {
  %y0 = "tf.Square"(%x0) {} : (tensor<3xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @Invert_47(%x0: tensor<3xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[-7, 0, 5]> : tensor<3xi32>], outputs = [dense<[6, -1, -6]> : tensor<3xi32>]} {
  %y0 = "tf.Invert"(%x0) {} : (tensor<3xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @PopulationCount_48(%x0: tensor<3xi32>) -> (tensor<3xui8>) attributes {inputs = [dense<[-7, 0, 5]> : tensor<3xi32>], outputs = [dense<[30, 0, 2]> : tensor<3xui8>]} {
  %y0 = "tf.PopulationCount"(%x0) {} : (tensor<3xi32>) -> (tensor<3xui8>)
  return %y0 : tensor<3xui8>
}
func.func @Real_49(%x0: tensor<3xcomplex<f32>>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x25016B3F8FB7A13F1EB0323E0F99FEBFD0C1DE3FB1FDB63F"> : tensor<3xcomplex<f32>>], outputs = [dense<"0x25016B3F1EB0323ED0C1DE3F"> : tensor<3xf32>]} {
  %y0 = "tf.Real"(%x0) {} : (tensor<3xcomplex<f32>>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Imag_50(%x0: tensor<3xcomplex<f32>>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x25016B3F8FB7A13F1EB0323E0F99FEBFD0C1DE3FB1FDB63F"> : tensor<3xcomplex<f32>>], outputs = [dense<"0x8FB7A13F0F99FEBFB1FDB63F"> : tensor<3xf32>]} {
  %y0 = "tf.Imag"(%x0) {} : (tensor<3xcomplex<f32>>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Conj_51(%x0: tensor<3xcomplex<f32>>) -> (tensor<3xcomplex<f32>>) attributes {inputs = [dense<"0x25016B3F8FB7A13F1EB0323E0F99FEBFD0C1DE3FB1FDB63F"> : tensor<3xcomplex<f32>>], outputs = [dense<"0x25016B3F8FB7A1BF1EB0323E0F99FE3FD0C1DE3FB1FDB6BF"> : tensor<3xcomplex<f32>>]} {
  %y0 = "tf.Conj"(%x0) {} : (tensor<3xcomplex<f32>>) -> (tensor<3xcomplex<f32>>)
  return %y0 : tensor<3xcomplex<f32>>
}
func.func @ComplexAbs_52(%x0: tensor<3xcomplex<f32>>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x25016B3F8FB7A13F1EB0323E0F99FEBFD0C1DE3FB1FDB63F"> : tensor<3xcomplex<f32>>], outputs = [dense<"0xDDE5C73F6693FF3F13241040"> : tensor<3xf32>]} {
  %y0 = "tf.ComplexAbs"(%x0) {} : (tensor<3xcomplex<f32>>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Angle_53(%x0: tensor<3xcomplex<f32>>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x25016B3F8FB7A13F1EB0323E0F99FEBFD0C1DE3FB1FDB63F"> : tensor<3xcomplex<f32>>], outputs = [dense<"0x1E44713F71DCBDBF530D303F"> : tensor<3xf32>]} {
  %y0 = "tf.Angle"(%x0) {} : (tensor<3xcomplex<f32>>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Exp_54(%x0: tensor<3xcomplex<f32>>) -> (tensor<3xcomplex<f32>>) attributes {inputs = [dense<"0x25016B3F8FB7A13F1EB0323E0F99FEBFD0C1DE3FB1FDB63F"> : tensor<3xcomplex<f32>>], outputs = [dense<"0x48F8413F69C21840F999F7BE2D448BBFF6494D3FAB8DB440"> : tensor<3xcomplex<f32>>]} {
  %y0 = "tf.Exp"(%x0) {} : (tensor<3xcomplex<f32>>) -> (tensor<3xcomplex<f32>>)
  return %y0 : tensor<3xcomplex<f32>>
}
func.func @Sqrt_55(%x0: tensor<3xcomplex<f32>>) -> (tensor<3xcomplex<f32>>) attributes {inputs = [dense<"0x25016B3F8FB7A13F1EB0323E0F99FEBFD0C1DE3FB1FDB63F"> : tensor<3xcomplex<f32>>], outputs = [dense<"0x9C868E3F3C3C113F915D853FE35A74BF70D9B43F0A84013F"> : tensor<3xcomplex<f32>>]} {
  %y0 = "tf.Sqrt"(%x0) {} : (tensor<3xcomplex<f32>>) -> (tensor<3xcomplex<f32>>)
  return %y0 : tensor<3xcomplex<f32>>
}
func.func @Add_56(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x0000A0C0000030C00000C0BF0000C0BF0000403F000000400000003F0000304000008040"> : tensor<3x3xf32>]} {
  %y0 = "tf.Add"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @AddV2_57(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x0000A0C0000030C00000C0BF0000C0BF0000403F000000400000003F0000304000008040"> : tensor<3x3xf32>]} {
  %y0 = "tf.AddV2"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Sub_58(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x000000C0000088C00000B0C00000C03F000040BF000000C0000060400000A03F00000000"> : tensor<3x3xf32>]} {
  %y0 = "tf.Sub"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Mul_59(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x0000A840000028C00000E0C0000000800000000000000000000040C00000C03F00008040"> : tensor<3x3xf32>]} {
  %y0 = "tf.Mul"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Div_60(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x55551540555595C00000E0BF000000800000000000000000ABAAAABFABAA2A400000803F"> : tensor<3x3xf32>]} {
  %y0 = "tf.Div"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @RealDiv_61(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x55551540555595C00000E0BF000000800000000000000000ABAAAABFABAA2A400000803F"> : tensor<3x3xf32>]} {
  %y0 = "tf.RealDiv"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Mod_62(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x000000BF000000BF0000C0BF0000000000000000000000000000003F0000003F00000000"> : tensor<3x3xf32>]} {
  %y0 = "tf.Mod"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @FloorDiv_63(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x000000400000A0C0000000C0000000800000000000000000000000C0000000400000803F"> : tensor<3x3xf32>]} {
  %y0 = "tf.FloorDiv"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @FloorMod_64(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x000000BF0000803E0000003F000000000000000000000000000080BF0000003F00000000"> : tensor<3x3xf32>]} {
  %y0 = "tf.FloorMod"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @TruncateDiv_65(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x00000040000080C0000080BF000000800000000000000000000080BF000000400000803F"> : tensor<3x3xf32>]} {
  %y0 = "tf.TruncateDiv"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Atan2_66(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x5AE3FCBFC00AAEBF7A9C86BFDB0F494000000000000000000DB70D40A8239B3FDB0F493F"> : tensor<3x3xf32>]} {
  %y0 = "tf.Atan2"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Maximum_67(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x0000C0BF0000403F00000040000000000000403F00000040000000400000004000000040"> : tensor<3x3xf32>]} {
  %y0 = "tf.Maximum"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Minimum_68(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x000060C0000060C0000060C00000C0BF00000000000000000000C0BF0000403F00000040"> : tensor<3x3xf32>]} {
  %y0 = "tf.Minimum"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @SquaredDifference_69(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x00008040008090410000F241000010400000103F00008040000044410000C83F00000000"> : tensor<3x3xf32>]} {
  %y0 = "tf.SquaredDifference"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Less_70(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xi1>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<[[true, true, true], [false, true, true], [false, false, false]]> : tensor<3x3xi1>]} {
  %y0 = "tf.Less"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xi1>)
  return %y0 : tensor<3x3xi1>
}
func.func @LessEqual_71(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xi1>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<[[true, true, true], [false, true, true], [false, false, true]]> : tensor<3x3xi1>]} {
  %y0 = "tf.LessEqual"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xi1>)
  return %y0 : tensor<3x3xi1>
}
func.func @Greater_72(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xi1>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<[[false, false, false], [true, false, false], [true, true, false]]> : tensor<3x3xi1>]} {
  %y0 = "tf.Greater"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xi1>)
  return %y0 : tensor<3x3xi1>
}
func.func @GreaterEqual_73(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xi1>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<[[false, false, false], [true, false, false], [true, true, true]]> : tensor<3x3xi1>]} {
  %y0 = "tf.GreaterEqual"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xi1>)
  return %y0 : tensor<3x3xi1>
}
func.func @Equal_74(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xi1>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<[[false, false, false], [false, false, false], [false, false, true]]> : tensor<3x3xi1>]} {
  %y0 = "tf.Equal"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xi1>)
  return %y0 : tensor<3x3xi1>
}
func.func @NotEqual_75(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xi1>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<[[true, true, true], [true, true, true], [true, true, false]]> : tensor<3x3xi1>]} {
  %y0 = "tf.NotEqual"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xi1>)
  return %y0 : tensor<3x3xi1>
}
func.func @Complex_76(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xcomplex<f32>>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0x000060C00000C0BF000060C00000403F000060C000000040000000000000C0BF000000000000403F0000000000000040000000400000C0BF000000400000403F0000004000000040"> : tensor<3x3xcomplex<f32>>]} {
  %y0 = "tf.Complex"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xcomplex<f32>>)
  return %y0 : tensor<3x3xcomplex<f32>>
}
func.func @NextAfter_77(%x0: tensor<3x1xf32>, %x1: tensor<3xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x000060C00000000000000040"> : tensor<3x1xf32>, dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>], outputs = [dense<"0xFFFF5FC0FFFF5FC0FFFF5FC0010000800100000001000000FFFFFF3FFFFFFF3F00000040"> : tensor<3x3xf32>]} {
  %y0 = "tf.NextAfter"(%x0, %x1) {} : (tensor<3x1xf32>, tensor<3xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @DivNoNan_78(%x0: tensor<3xf32>, %x1: tensor<3x1xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>, dense<"0x000060C00000000000000040"> : tensor<3x1xf32>], outputs = [dense<"0xB76DDB3EB76D5BBE254912BF000000000000000000000000000040BF0000C03E0000803F"> : tensor<3x3xf32>]} {
  %y0 = "tf.DivNoNan"(%x0, %x1) {} : (tensor<3xf32>, tensor<3x1xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @MulNoNan_79(%x0: tensor<3xf32>, %x1: tensor<3x1xf32>) -> (tensor<3x3xf32>) attributes {inputs = [dense<"0x0000C0BF0000403F00000040"> : tensor<3xf32>, dense<"0x000060C00000000000000040"> : tensor<3x1xf32>], outputs = [dense<"0x0000A840000028C00000E0C0000000000000000000000000000040C00000C03F00008040"> : tensor<3x3xf32>]} {
  %y0 = "tf.MulNoNan"(%x0, %x1) {} : (tensor<3xf32>, tensor<3x1xf32>) -> (tensor<3x3xf32>)
  return %y0 : tensor<3x3xf32>
}
func.func @Pow_80(%x0: tensor<3xf32>, %x1: tensor<3xf32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x000000000000C03F00004040"> : tensor<3xf32>, dense<"0x000000000000003F00000040"> : tensor<3xf32>], outputs = [dense<"0x0000803F71C49C3F00001041"> : tensor<3xf32>]} {
  %y0 = "tf.Pow"(%x0, %x1) {} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Xdivy_81(%x0: tensor<3xf32>, %x1: tensor<3xf32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x000000000000C03F00004040"> : tensor<3xf32>, dense<"0x000000000000003F00000040"> : tensor<3xf32>], outputs = [dense<"0x00000000000040400000C03F"> : tensor<3xf32>]} {
  %y0 = "tf.Xdivy"(%x0, %x1) {} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Xlogy_82(%x0: tensor<3xf32>, %x1: tensor<3xf32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x000000000000C03F00004040"> : tensor<3xf32>, dense<"0x000000000000003F00000040"> : tensor<3xf32>], outputs = [dense<"0x00000000921585BF92150540"> : tensor<3xf32>]} {
  %y0 = "tf.Xlogy"(%x0, %x1) {} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Xlog1py_83(%x0: tensor<3xf32>, %x1: tensor<3xf32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x000000000000C03F00004040"> : tensor<3xf32>, dense<"0x000000000000003F00000040"> : tensor<3xf32>], outputs = [dense<"0x00000000D7B21B3FFEEE5240"> : tensor<3xf32>]} {
  %y0 = "tf.Xlog1py"(%x0, %x1) {} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Maximum_84(%x0: tensor<2xf32>, %x1: tensor<2xf32>) -> (tensor<2xf32>) attributes {inputs = [dense<"0x0000C07F0000803F"> : tensor<2xf32>, dense<"0x0000803F0000C07F"> : tensor<2xf32>], outputs = [dense<"0x0000C07F0000C07F"> : tensor<2xf32>]} {
  %y0 = "tf.Maximum"(%x0, %x1) {} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %y0 : tensor<2xf32>
}
func.func @Minimum_85(%x0: tensor<2xf32>, %x1: tensor<2xf32>) -> (tensor<2xf32>) attributes {inputs = [dense<"0x0000C07F0000803F"> : tensor<2xf32>, dense<"0x0000803F0000C07F"> : tensor<2xf32>], outputs = [dense<"0x0000C07F0000C07F"> : tensor<2xf32>]} {
  %y0 = "tf.Minimum"(%x0, %x1) {} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)
  return %y0 : tensor<2xf32>
}
func.func @ApproximateEqual_86(%x0: tensor<2xf32>, %x1: tensor<2xf32>) -> (tensor<2xi1>) attributes {inputs = [dense<"0x0000803F00000040"> : tensor<2xf32>, dense<"0x6666863FCDCC0C40"> : tensor<2xf32>], outputs = [dense<[true, false]> : tensor<2xi1>]} {
  %y0 = "tf.ApproximateEqual"(%x0, %x1) {tolerance = 1.000000000e-01 : f32} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xi1>)
  return %y0 : tensor<2xi1>
}
func.func @Div_87(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[3, -2], [0, 0], [-4, 3]]> : tensor<3x2xi32>]} {
  %y0 = "tf.Div"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @FloorDiv_88(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[3, -3], [0, 0], [-5, 3]]> : tensor<3x2xi32>]} {
  %y0 = "tf.FloorDiv"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @FloorMod_89(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[-1, 2], [0, 0], [-1, 0]]> : tensor<3x2xi32>]} {
  %y0 = "tf.FloorMod"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @TruncateDiv_90(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[3, -2], [0, 0], [-4, 3]]> : tensor<3x2xi32>]} {
  %y0 = "tf.TruncateDiv"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @TruncateMod_91(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[-1, -1], [0, 0], [1, 0]]> : tensor<3x2xi32>]} {
  %y0 = "tf.TruncateMod"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @LeftShift_92(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[-7, -56], [0, 0], [9, 72]]> : tensor<3x2xi32>]} {
  %y0 = "tf.LeftShift"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @RightShift_93(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[-7, -1], [0, 0], [9, 1]]> : tensor<3x2xi32>]} {
  %y0 = "tf.RightShift"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @BitwiseAnd_94(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[-8, 1], [0, 0], [8, 1]]> : tensor<3x2xi32>]} {
  %y0 = "tf.BitwiseAnd"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @BitwiseOr_95(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[-1, -5], [-2, 3], [-1, 11]]> : tensor<3x2xi32>]} {
  %y0 = "tf.BitwiseOr"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @BitwiseXor_96(%x0: tensor<3x1xi32>, %x1: tensor<2xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[-7], [0], [9]]> : tensor<3x1xi32>, dense<[-2, 3]> : tensor<2xi32>], outputs = [dense<[[7, -6], [-2, 3], [-9, 10]]> : tensor<3x2xi32>]} {
  %y0 = "tf.BitwiseXor"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<2xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @LogicalAnd_97(%x0: tensor<3x1xi1>, %x1: tensor<2xi1>) -> (tensor<3x2xi1>) attributes {inputs = [dense<[[false], [false], [true]]> : tensor<3x1xi1>, dense<[false, true]> : tensor<2xi1>], outputs = [dense<[[false, false], [false, false], [false, true]]> : tensor<3x2xi1>]} {
  %y0 = "tf.LogicalAnd"(%x0, %x1) {} : (tensor<3x1xi1>, tensor<2xi1>) -> (tensor<3x2xi1>)
  return %y0 : tensor<3x2xi1>
}
func.func @LogicalOr_98(%x0: tensor<3x1xi1>, %x1: tensor<2xi1>) -> (tensor<3x2xi1>) attributes {inputs = [dense<[[false], [false], [true]]> : tensor<3x1xi1>, dense<[false, true]> : tensor<2xi1>], outputs = [dense<[[false, true], [false, true], [true, true]]> : tensor<3x2xi1>]} {
  %y0 = "tf.LogicalOr"(%x0, %x1) {} : (tensor<3x1xi1>, tensor<2xi1>) -> (tensor<3x2xi1>)
  return %y0 : tensor<3x2xi1>
}
func.func @LogicalNot_99(%x0: tensor<2xi1>) -> (tensor<2xi1>) attributes {inputs = [dense<[false, true]> : tensor<2xi1>], outputs = [dense<[true, false]> : tensor<2xi1>]} {
  %y0 = "tf.LogicalNot"(%x0) {} : (tensor<2xi1>) -> (tensor<2xi1>)
  return %y0 : tensor<2xi1>
}
func.func @Equal_100(%x0: tensor<2x!tf_type.string>, %x1: tensor<!tf_type.string>) -> (tensor<2xi1>) attributes {inputs = [dense<["a", "b"]> : tensor<2x!tf_type.string>, dense<"b"> : tensor<!tf_type.string>], outputs = [dense<[false, true]> : tensor<2xi1>]} {
  %y0 = "tf.Equal"(%x0, %x1) {} : (tensor<2x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<2xi1>)
  return %y0 : tensor<2xi1>
}
func.func @ReluGrad_101(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>, dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>], outputs = [dense<"0x00000080CC2A6B3F7710A6BF96F2B93F00000000"> : tensor<5xf32>]} {
  %y0 = "tf.ReluGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @Relu6Grad_102(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>, dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>], outputs = [dense<"0x00000080CC2A6B3F7710A6BF0000000000000000"> : tensor<5xf32>]} {
  %y0 = "tf.Relu6Grad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @EluGrad_103(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>, dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>], outputs = [dense<"0x00000080CC2A6B3F7710A6BF96F2B93F4BCACB3D"> : tensor<5xf32>]} {
  %y0 = "tf.EluGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @SeluGrad_104(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>, dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>], outputs = [dense<"0x8C09B5BF2417773FE47BAEBF1660C33FB3A3663E"> : tensor<5xf32>]} {
  %y0 = "tf.SeluGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @SoftplusGrad_105(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>, dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>], outputs = [dense<"0xDC7200BF8B4D013F9EEC5DBF38C7B93F4E4E883D"> : tensor<5xf32>]} {
  %y0 = "tf.SoftplusGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @SoftsignGrad_106(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>, dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>], outputs = [dense<"0xDFCDEEBE7F4F233FC8D8E5BE96F2B93C7E4AAD3D"> : tensor<5xf32>]} {
  %y0 = "tf.SoftsignGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @SigmoidGrad_107(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>, dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>], outputs = [dense<"0xDFCD6E40CB81163E797E8BBE640E74C24634BEBD"> : tensor<5xf32>]} {
  %y0 = "tf.SigmoidGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @TanhGrad_108(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>, dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>], outputs = [dense<"0x00000080AFC2613FB76229BFF0758BC234A70E3E"> : tensor<5xf32>]} {
  %y0 = "tf.TanhGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @SqrtGrad_109(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>, dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>], outputs = [dense<"0xDFCD6E3FBFFA1240183C6DBFF582D43D0D4854BE"> : tensor<5xf32>]} {
  %y0 = "tf.SqrtGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @RsqrtGrad_110(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>, dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>], outputs = [dense<"0xDFCD6EBFABCF70BB19D7633E072479C3A7E6AD3B"> : tensor<5xf32>]} {
  %y0 = "tf.RsqrtGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @ReciprocalGrad_111(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>, dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>], outputs = [dense<"0xDFCDEE3FCB8116BD37BE223FBB5D8EC25060D9BC"> : tensor<5xf32>]} {
  %y0 = "tf.ReciprocalGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @LeakyReluGrad_112(%x0: tensor<5xf32>, %x1: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>, dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>], outputs = [dense<"0xCDCC4CBECDCC4C3E295C0F3E0000E040CDCCCCBE"> : tensor<5xf32>]} {
  %y0 = "tf.LeakyReluGrad"(%x0, %x1) {} : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @AddN_113(%x0: tensor<5xf32>, %x1: tensor<5xf32>, %x2: tensor<5xf32>) -> (tensor<5xf32>) attributes {inputs = [dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>, dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>, dense<"0xDFCDEEBFCC2A6B3F7710A6BF96F2B93F3ED3293E"> : tensor<5xf32>], outputs = [dense<"0xF06697C0336202405487F2BFA67C1E413CE68BBD"> : tensor<5xf32>]} {
  %y0 = "tf.AddN"(%x0, %x1, %x2) {} : (tensor<5xf32>, tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
  return %y0 : tensor<5xf32>
}
func.func @ClipByValue_114(%x0: tensor<7xf32>, %x1: tensor<f32>, %x2: tensor<f32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>, dense<"0x000080BF"> : tensor<f32>, dense<"0x0000803F"> : tensor<f32>], outputs = [dense<"0x000080BF000080BF9A9919BF000000000000003F0000803F0000803F"> : tensor<7xf32>]} {
  %y0 = "tf.ClipByValue"(%x0, %x1, %x2) {} : (tensor<7xf32>, tensor<f32>, tensor<f32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @Select_115(%x0: tensor<2xi1>, %x1: tensor<2x2xf32>, %x2: tensor<2x2xf32>) -> (tensor<2x2xf32>) attributes {inputs = [dense<[true, false]> : tensor<2xi1>, dense<"0x53184DBF2A569EBE1680F1BFF15DC0BF"> : tensor<2x2xf32>, dense<"0x2BB82E3FD9B8163F084FEC3E763AEEBE"> : tensor<2x2xf32>], outputs = [dense<"0x53184DBF2A569EBE084FEC3E763AEEBE"> : tensor<2x2xf32>]} {
  %y0 = "tf.Select"(%x0, %x1, %x2) {} : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)
  return %y0 : tensor<2x2xf32>
}
func.func @SelectV2_116(%x0: tensor<2xi1>, %x1: tensor<2x2xf32>, %x2: tensor<2x2xf32>) -> (tensor<2x2xf32>) attributes {inputs = [dense<[true, false]> : tensor<2xi1>, dense<"0x53184DBF2A569EBE1680F1BFF15DC0BF"> : tensor<2x2xf32>, dense<"0x2BB82E3FD9B8163F084FEC3E763AEEBE"> : tensor<2x2xf32>], outputs = [dense<"0x53184DBFD9B8163F1680F1BF763AEEBE"> : tensor<2x2xf32>]} {
  %y0 = "tf.SelectV2"(%x0, %x1, %x2) {} : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>)
  return %y0 : tensor<2x2xf32>
}
func.func @Cast_117(%x0: tensor<7xf32>) -> (tensor<7xi32>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<[-7, -2, 0, 0, 0, 1, 8]> : tensor<7xi32>]} {
  %y0 = "tf.Cast"(%x0) {} : (tensor<7xf32>) -> (tensor<7xi32>)
  return %y0 : tensor<7xi32>
}
func.func @Cast_118(%x0: tensor<7xf32>) -> (tensor<7xi1>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<[true, true, true, false, true, true, true]> : tensor<7xi1>]} {
  %y0 = "tf.Cast"(%x0) {} : (tensor<7xf32>) -> (tensor<7xi1>)
  return %y0 : tensor<7xi1>
}
func.func @Cast_119(%x0: tensor<7xf32>) -> (tensor<7xf16>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x80C700C1CDB800000038003E0048"> : tensor<7xf16>]} {
  %y0 = "tf.Cast"(%x0) {} : (tensor<7xf32>) -> (tensor<7xf16>)
  return %y0 : tensor<7xf16>
}
func.func @Cast_120(%x0: tensor<7xf32>) -> (tensor<7xcomplex<f32>>) attributes {inputs = [dense<"0x0000F0C0000020C09A9919BF000000000000003F0000C03F00000041"> : tensor<7xf32>], outputs = [dense<"0x0000F0C000000000000020C0000000009A9919BF0000000000000000000000000000003F000000000000C03F000000000000004100000000"> : tensor<7xcomplex<f32>>]} {
  %y0 = "tf.Cast"(%x0) {} : (tensor<7xf32>) -> (tensor<7xcomplex<f32>>)
  return %y0 : tensor<7xcomplex<f32>>
}
func.func @Cast_121(%x0: tensor<2xi32>) -> (tensor<2xui8>) attributes {inputs = [dense<[-1, 300]> : tensor<2xi32>], outputs = [dense<[255, 44]> : tensor<2xui8>]} {
  %y0 = "tf.Cast"(%x0) {} : (tensor<2xi32>) -> (tensor<2xui8>)
  return %y0 : tensor<2xui8>
}
func.func @Bitcast_122(%x0: tensor<5xf32>) -> (tensor<5x2xi16>) attributes {inputs = [dense<"0x000080BFCDCC4C3E3333333F0000E040CDCCCCBE"> : tensor<5xf32>], outputs = [dense<[[0, -16512], [-13107, 15948], [13107, 16179], [0, 16608], [-13107, -16692]]> : tensor<5x2xi16>]} {
  %y0 = "tf.Bitcast"(%x0) {} : (tensor<5xf32>) -> (tensor<5x2xi16>)
  return %y0 : tensor<5x2xi16>
}
func.func @Shape_123(%x0: tensor<2x3x4xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>], outputs = [dense<[2, 3, 4]> : tensor<3xi32>]} {
  %y0 = "tf.Shape"(%x0) {} : (tensor<2x3x4xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @Rank_124(%x0: tensor<2x3x4xi32>) -> (tensor<i32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>], outputs = [dense<3> : tensor<i32>]} {
  %y0 = "tf.Rank"(%x0) {} : (tensor<2x3x4xi32>) -> (tensor<i32>)
  return %y0 : tensor<i32>
}
func.func @Size_125(%x0: tensor<2x3x4xi32>) -> (tensor<i32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>], outputs = [dense<24> : tensor<i32>]} {
  %y0 = "tf.Size"(%x0) {} : (tensor<2x3x4xi32>) -> (tensor<i32>)
  return %y0 : tensor<i32>
}
func.func @ZerosLike_126(%x0: tensor<2x3x4xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>], outputs = [dense<[[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.ZerosLike"(%x0) {} : (tensor<2x3x4xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @OnesLike_127(%x0: tensor<2x3x4xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>], outputs = [dense<[[[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]], [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.OnesLike"(%x0) {} : (tensor<2x3x4xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @Reshape_128(%x0: tensor<2x3x4xi32>, %x1: tensor<2xi32>) -> (tensor<4x6xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[4, -1]> : tensor<2xi32>], outputs = [dense<[[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11], [12, 13, 14, 15, 16, 17], [18, 19, 20, 21, 22, 23]]> : tensor<4x6xi32>]} {
  %y0 = "tf.Reshape"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<2xi32>) -> (tensor<4x6xi32>)
  return %y0 : tensor<4x6xi32>
}
func.func @Reshape_129(%x0: tensor<0x3x4xi32>, %x1: tensor<2xi32>) -> (tensor<0x2xi32>) attributes {inputs = [dense<> : tensor<0x3x4xi32>, dense<[-1, 2]> : tensor<2xi32>], outputs = [dense<> : tensor<0x2xi32>]} {
  %y0 = "tf.Reshape"(%x0, %x1) {} : (tensor<0x3x4xi32>, tensor<2xi32>) -> (tensor<0x2xi32>)
  return %y0 : tensor<0x2xi32>
}
func.func @ExpandDims_130(%x0: tensor<2x3x4xi32>, %x1: tensor<i32>) -> (tensor<2x3x1x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<-2> : tensor<i32>], outputs = [dense<[[[[0, 1, 2, 3]], [[4, 5, 6, 7]], [[8, 9, 10, 11]]], [[[12, 13, 14, 15]], [[16, 17, 18, 19]], [[20, 21, 22, 23]]]]> : tensor<2x3x1x4xi32>]} {
  %y0 = "tf.ExpandDims"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<i32>) -> (tensor<2x3x1x4xi32>)
  return %y0 : tensor<2x3x1x4xi32>
}
func.func @Squeeze_131(%x0: tensor<1x1x4xi32>) -> (tensor<1x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3]]]> : tensor<1x1x4xi32>], outputs = [dense<[[0, 1, 2, 3]]> : tensor<1x4xi32>]} {
  %y0 = "tf.Squeeze"(%x0) {squeeze_dims = [1]} : (tensor<1x1x4xi32>) -> (tensor<1x4xi32>)
  return %y0 : tensor<1x4xi32>
}
func.func @Transpose_132(%x0: tensor<2x3x4xi32>, %x1: tensor<3xi32>) -> (tensor<4x2x3xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[2, 0, 1]> : tensor<3xi32>], outputs = [dense<[[[0, 4, 8], [12, 16, 20]], [[1, 5, 9], [13, 17, 21]], [[2, 6, 10], [14, 18, 22]], [[3, 7, 11], [15, 19, 23]]]> : tensor<4x2x3xi32>]} {
  %y0 = "tf.Transpose"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<3xi32>) -> (tensor<4x2x3xi32>)
  return %y0 : tensor<4x2x3xi32>
}
func.func @ConjugateTranspose_133(%x0: tensor<2x3xcomplex<f32>>, %x1: tensor<2xi32>) -> (tensor<3x2xcomplex<f32>>) attributes {inputs = [dense<"0x4D92FE3FA2D4BABF0D30F63FD7CD623FB8FE3D3FDEB3CF3DFF111A3FF44F42BF2EF8403FD01268BD2A7DE3BEF36AC73F"> : tensor<2x3xcomplex<f32>>, dense<[1, 0]> : tensor<2xi32>], outputs = [dense<"0x4D92FE3FA2D4BA3FFF111A3FF44F423F0D30F63FD7CD62BF2EF8403FD012683DB8FE3D3FDEB3CFBD2A7DE3BEF36AC7BF"> : tensor<3x2xcomplex<f32>>]} {
  %y0 = "tf.ConjugateTranspose"(%x0, %x1) {} : (tensor<2x3xcomplex<f32>>, tensor<2xi32>) -> (tensor<3x2xcomplex<f32>>)
  return %y0 : tensor<3x2xcomplex<f32>>
}
func.func @Tile_134(%x0: tensor<3x4xi32>, %x1: tensor<2xi32>) -> (tensor<6x4xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[2, 1]> : tensor<2xi32>], outputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<6x4xi32>]} {
  %y0 = "tf.Tile"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<2xi32>) -> (tensor<6x4xi32>)
  return %y0 : tensor<6x4xi32>
}
func.func @BroadcastTo_135(%x0: tensor<3x1xi32>, %x1: tensor<3xi32>) -> (tensor<2x3x2xi32>) attributes {inputs = [dense<[[0], [4], [8]]> : tensor<3x1xi32>, dense<[2, 3, 2]> : tensor<3xi32>], outputs = [dense<[[[0, 0], [4, 4], [8, 8]], [[0, 0], [4, 4], [8, 8]]]> : tensor<2x3x2xi32>]} {
  %y0 = "tf.BroadcastTo"(%x0, %x1) {} : (tensor<3x1xi32>, tensor<3xi32>) -> (tensor<2x3x2xi32>)
  return %y0 : tensor<2x3x2xi32>
}
func.func @ReverseV2_136(%x0: tensor<2x3x4xi32>, %x1: tensor<2xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[0, -1]> : tensor<2xi32>], outputs = [dense<[[[15, 14, 13, 12], [19, 18, 17, 16], [23, 22, 21, 20]], [[3, 2, 1, 0], [7, 6, 5, 4], [11, 10, 9, 8]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.ReverseV2"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<2xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @Reverse_137(%x0: tensor<2x3x4xi32>, %x1: tensor<3xi1>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[false, true, false]> : tensor<3xi1>], outputs = [dense<[[[8, 9, 10, 11], [4, 5, 6, 7], [0, 1, 2, 3]], [[20, 21, 22, 23], [16, 17, 18, 19], [12, 13, 14, 15]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.Reverse"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<3xi1>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @Roll_138(%x0: tensor<2x3x4xi32>, %x1: tensor<2xi32>, %x2: tensor<2xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[-1, 6]> : tensor<2xi32>, dense<[1, 2]> : tensor<2xi32>], outputs = [dense<[[[6, 7, 4, 5], [10, 11, 8, 9], [2, 3, 0, 1]], [[18, 19, 16, 17], [22, 23, 20, 21], [14, 15, 12, 13]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.Roll"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @Pad_139(%x0: tensor<3x4xi32>, %x1: tensor<2x2xi32>) -> (tensor<4x6xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>], outputs = [dense<[[0, 0, 0, 0, 0, 0], [0, 1, 2, 3, 0, 0], [4, 5, 6, 7, 0, 0], [8, 9, 10, 11, 0, 0]]> : tensor<4x6xi32>]} {
  %y0 = "tf.Pad"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<2x2xi32>) -> (tensor<4x6xi32>)
  return %y0 : tensor<4x6xi32>
}
func.func @PadV2_140(%x0: tensor<3x4xi32>, %x1: tensor<2x2xi32>, %x2: tensor<i32>) -> (tensor<4x6xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>, dense<-1> : tensor<i32>], outputs = [dense<[[-1, -1, -1, -1, -1, -1], [0, 1, 2, 3, -1, -1], [4, 5, 6, 7, -1, -1], [8, 9, 10, 11, -1, -1]]> : tensor<4x6xi32>]} {
  %y0 = "tf.PadV2"(%x0, %x1, %x2) {} : (tensor<3x4xi32>, tensor<2x2xi32>, tensor<i32>) -> (tensor<4x6xi32>)
  return %y0 : tensor<4x6xi32>
}
func.func @MirrorPad_141(%x0: tensor<3x4xi32>, %x1: tensor<2x2xi32>) -> (tensor<5x7xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[[2, 0], [1, 2]]> : tensor<2x2xi32>], outputs = [dense<[[9, 8, 9, 10, 11, 10, 9], [5, 4, 5, 6, 7, 6, 5], [1, 0, 1, 2, 3, 2, 1], [5, 4, 5, 6, 7, 6, 5], [9, 8, 9, 10, 11, 10, 9]]> : tensor<5x7xi32>]} {
  %y0 = "tf.MirrorPad"(%x0, %x1) {mode = "REFLECT"} : (tensor<3x4xi32>, tensor<2x2xi32>) -> (tensor<5x7xi32>)
  return %y0 : tensor<5x7xi32>
}
func.func @MirrorPad_142(%x0: tensor<3x4xi32>, %x1: tensor<2x2xi32>) -> (tensor<5x7xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[[2, 0], [1, 2]]> : tensor<2x2xi32>], outputs = [dense<[[4, 4, 5, 6, 7, 7, 6], [0, 0, 1, 2, 3, 3, 2], [0, 0, 1, 2, 3, 3, 2], [4, 4, 5, 6, 7, 7, 6], [8, 8, 9, 10, 11, 11, 10]]> : tensor<5x7xi32>]} {
  %y0 = "tf.MirrorPad"(%x0, %x1) {mode = "SYMMETRIC"} : (tensor<3x4xi32>, tensor<2x2xi32>) -> (tensor<5x7xi32>)
  return %y0 : tensor<5x7xi32>
}
func.func @ConcatV2_143(%x0: tensor<2x3x4xi32>, %x1: tensor<2x1x4xi32>, %x2: tensor<2x0x4xi32>, %x3: tensor<i32>) -> (tensor<2x4x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[[0, 1, 2, 3]], [[12, 13, 14, 15]]]> : tensor<2x1x4xi32>, dense<> : tensor<2x0x4xi32>, dense<-2> : tensor<i32>], outputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [0, 1, 2, 3]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23], [12, 13, 14, 15]]]> : tensor<2x4x4xi32>]} {
  %y0 = "tf.ConcatV2"(%x0, %x1, %x2, %x3) {} : (tensor<2x3x4xi32>, tensor<2x1x4xi32>, tensor<2x0x4xi32>, tensor<i32>) -> (tensor<2x4x4xi32>)
  return %y0 : tensor<2x4x4xi32>
}
func.func @Concat_144(%x0: tensor<i32>, %x1: tensor<3x4xi32>, %x2: tensor<3x4xi32>) -> (tensor<3x8xi32>) attributes {inputs = [dense<1> : tensor<i32>, dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]> : tensor<3x4xi32>], outputs = [dense<[[0, 1, 2, 3, 12, 13, 14, 15], [4, 5, 6, 7, 16, 17, 18, 19], [8, 9, 10, 11, 20, 21, 22, 23]]> : tensor<3x8xi32>]} {
  %y0 = "tf.Concat"(%x0, %x1, %x2) {} : (tensor<i32>, tensor<3x4xi32>, tensor<3x4xi32>) -> (tensor<3x8xi32>)
  return %y0 : tensor<3x8xi32>
}
func.func @Pack_145(%x0: tensor<3x4xi32>, %x1: tensor<3x4xi32>) -> (tensor<3x4x2xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]> : tensor<3x4xi32>], outputs = [dense<[[[0, 12], [1, 13], [2, 14], [3, 15]], [[4, 16], [5, 17], [6, 18], [7, 19]], [[8, 20], [9, 21], [10, 22], [11, 23]]]> : tensor<3x4x2xi32>]} {
  %y0 = "tf.Pack"(%x0, %x1) {axis = -1} : (tensor<3x4xi32>, tensor<3x4xi32>) -> (tensor<3x4x2xi32>)
  return %y0 : tensor<3x4x2xi32>
}
func.func @Unpack_146(%x0: tensor<2x3x4xi32>) -> (tensor<2x4xi32>, tensor<2x4xi32>, tensor<2x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>], outputs = [dense<[[0, 1, 2, 3], [12, 13, 14, 15]]> : tensor<2x4xi32>, dense<[[4, 5, 6, 7], [16, 17, 18, 19]]> : tensor<2x4xi32>, dense<[[8, 9, 10, 11], [20, 21, 22, 23]]> : tensor<2x4xi32>]} {
  %y0, %y1, %y2 = "tf.Unpack"(%x0) {axis = 1} : (tensor<2x3x4xi32>) -> (tensor<2x4xi32>, tensor<2x4xi32>, tensor<2x4xi32>)
  return %y0, %y1, %y2 : tensor<2x4xi32>, tensor<2x4xi32>, tensor<2x4xi32>
}
func.func @Split_147(%x0: tensor<i32>, %x1: tensor<2x3x4xi32>) -> (tensor<2x3x2xi32>, tensor<2x3x2xi32>) attributes {inputs = [dense<2> : tensor<i32>, dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>], outputs = [dense<[[[0, 1], [4, 5], [8, 9]], [[12, 13], [16, 17], [20, 21]]]> : tensor<2x3x2xi32>, dense<[[[2, 3], [6, 7], [10, 11]], [[14, 15], [18, 19], [22, 23]]]> : tensor<2x3x2xi32>]} {
  %y0, %y1 = "tf.Split"(%x0, %x1) {} : (tensor<i32>, tensor<2x3x4xi32>) -> (tensor<2x3x2xi32>, tensor<2x3x2xi32>)
  return %y0, %y1 : tensor<2x3x2xi32>, tensor<2x3x2xi32>
}
func.func @SplitV_148(%x0: tensor<2x3x4xi32>, %x1: tensor<2xi32>, %x2: tensor<i32>) -> (tensor<2x3x1xi32>, tensor<2x3x3xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[1, -1]> : tensor<2xi32>, dense<2> : tensor<i32>], outputs = [dense<[[[0], [4], [8]], [[12], [16], [20]]]> : tensor<2x3x1xi32>, dense<[[[1, 2, 3], [5, 6, 7], [9, 10, 11]], [[13, 14, 15], [17, 18, 19], [21, 22, 23]]]> : tensor<2x3x3xi32>]} {
  %y0, %y1 = "tf.SplitV"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<2xi32>, tensor<i32>) -> (tensor<2x3x1xi32>, tensor<2x3x3xi32>)
  return %y0, %y1 : tensor<2x3x1xi32>, tensor<2x3x3xi32>
}
func.func @Slice_149(%x0: tensor<2x3x4xi32>, %x1: tensor<3xi32>, %x2: tensor<3xi32>) -> (tensor<1x2x2xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[1, 1, 1]> : tensor<3xi32>, dense<[1, -1, 2]> : tensor<3xi32>], outputs = [dense<[[[17, 18], [21, 22]]]> : tensor<1x2x2xi32>]} {
  %y0 = "tf.Slice"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<3xi32>, tensor<3xi32>) -> (tensor<1x2x2xi32>)
  return %y0 : tensor<1x2x2xi32>
}
func.func @StridedSlice_150(%x0: tensor<2x3x4xi32>, %x1: tensor<3xi32>, %x2: tensor<3xi32>, %x3: tensor<3xi32>) -> (tensor<3x2xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[1, 0, -1]> : tensor<3xi32>, dense<[2, 0, 0]> : tensor<3xi32>, dense<[1, 1, -2]> : tensor<3xi32>], outputs = [dense<[[15, 13], [19, 17], [23, 21]]> : tensor<3x2xi32>]} {
  %y0 = "tf.StridedSlice"(%x0, %x1, %x2, %x3) {shrink_axis_mask = 1, ellipsis_mask = 2} : (tensor<2x3x4xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3x2xi32>)
  return %y0 : tensor<3x2xi32>
}
func.func @TensorStridedSliceUpdate_151(%x0: tensor<2x3x4xi32>, %x1: tensor<3xi32>, %x2: tensor<3xi32>, %x3: tensor<3xi32>, %x4: tensor<3x2xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[1, 0, -1]> : tensor<3xi32>, dense<[2, 0, 0]> : tensor<3xi32>, dense<[1, 1, -2]> : tensor<3xi32>, dense<[[0, -1], [-4, -5], [-8, -9]]> : tensor<3x2xi32>], outputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, -1, 14, 0], [16, -5, 18, -4], [20, -9, 22, -8]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.TensorStridedSliceUpdate"(%x0, %x1, %x2, %x3, %x4) {shrink_axis_mask = 1, ellipsis_mask = 2} : (tensor<2x3x4xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3x2xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @StridedSliceGrad_152(%x0: tensor<3xi32>, %x1: tensor<3xi32>, %x2: tensor<3xi32>, %x3: tensor<3xi32>, %x4: tensor<3x2xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[2, 3, 4]> : tensor<3xi32>, dense<[1, 0, -1]> : tensor<3xi32>, dense<[2, 0, 0]> : tensor<3xi32>, dense<[1, 1, -2]> : tensor<3xi32>, dense<[[12, 13], [16, 17], [20, 21]]> : tensor<3x2xi32>], outputs = [dense<[[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 13, 0, 12], [0, 17, 0, 16], [0, 21, 0, 20]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.StridedSliceGrad"(%x0, %x1, %x2, %x3, %x4) {shrink_axis_mask = 1, ellipsis_mask = 2} : (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3x2xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @Fill_153(%x0: tensor<2xi32>, %x1: tensor<f32>) -> (tensor<2x1xf32>) attributes {inputs = [dense<[2, 1]> : tensor<2xi32>, dense<"0x00004040"> : tensor<f32>], outputs = [dense<"0x0000404000004040"> : tensor<2x1xf32>]} {
  %y0 = "tf.Fill"(%x0, %x1) {} : (tensor<2xi32>, tensor<f32>) -> (tensor<2x1xf32>)
  return %y0 : tensor<2x1xf32>
}
func.func @Range_154(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<f32>) -> (tensor<7xf32>) attributes {inputs = [dense<"0x0000803F"> : tensor<f32>, dense<"0x000080BF"> : tensor<f32>, dense<"0x9A9999BE"> : tensor<f32>], outputs = [dense<"0x0000803F3333333FCCCCCC3EC8CCCC3DD0CC4CBE010000BFCECC4CBF"> : tensor<7xf32>]} {
  %y0 = "tf.Range"(%x0, %x1, %x2) {} : (tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @LinSpace_155(%x0: tensor<f32>, %x1: tensor<f32>, %x2: tensor<i32>) -> (tensor<4xf32>) attributes {inputs = [dense<"0x0000803F"> : tensor<f32>, dense<"0x00000040"> : tensor<f32>, dense<4> : tensor<i32>], outputs = [dense<"0x0000803FABAAAA3F5655D53F00000040"> : tensor<4xf32>]} {
  %y0 = "tf.LinSpace"(%x0, %x1, %x2) {} : (tensor<f32>, tensor<f32>, tensor<i32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @OneHot_156(%x0: tensor<1x2xi32>, %x1: tensor<i32>, %x2: tensor<f32>, %x3: tensor<f32>) -> (tensor<1x3x2xf32>) attributes {inputs = [dense<[[2, -1]]> : tensor<1x2xi32>, dense<3> : tensor<i32>, dense<"0x0000A040"> : tensor<f32>, dense<"0x0000803F"> : tensor<f32>], outputs = [dense<"0x0000803F0000803F0000803F0000803F0000A0400000803F"> : tensor<1x3x2xf32>]} {
  %y0 = "tf.OneHot"(%x0, %x1, %x2, %x3) {axis = 1} : (tensor<1x2xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<1x3x2xf32>)
  return %y0 : tensor<1x3x2xf32>
}
func.func @BroadcastArgs_157(%x0: tensor<3xi32>, %x1: tensor<2xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[2, 1, 3]> : tensor<3xi32>, dense<[4, 1]> : tensor<2xi32>], outputs = [dense<[2, 4, 3]> : tensor<3xi32>]} {
  %y0 = "tf.BroadcastArgs"(%x0, %x1) {} : (tensor<3xi32>, tensor<2xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @BroadcastGradientArgs_158(%x0: tensor<3xi32>, %x1: tensor<2xi32>) -> (tensor<1xi32>, tensor<2xi32>) attributes {inputs = [dense<[2, 1, 3]> : tensor<3xi32>, dense<[4, 1]> : tensor<2xi32>], outputs = [dense<[1]> : tensor<1xi32>, dense<[0, 2]> : tensor<2xi32>]} {
  %y0, %y1 = "tf.BroadcastGradientArgs"(%x0, %x1) {} : (tensor<3xi32>, tensor<2xi32>) -> (tensor<1xi32>, tensor<2xi32>)
  return %y0, %y1 : tensor<1xi32>, tensor<2xi32>
}
func.func @ConcatOffset_159(%x0: tensor<i32>, %x1: tensor<2xi32>, %x2: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) attributes {inputs = [dense<1> : tensor<i32>, dense<[2, 3]> : tensor<2xi32>, dense<[2, 5]> : tensor<2xi32>], outputs = [dense<[0, 0]> : tensor<2xi32>, dense<[0, 3]> : tensor<2xi32>]} {
  %y0, %y1 = "tf.ConcatOffset"(%x0, %x1, %x2) {} : (tensor<i32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>)
  return %y0, %y1 : tensor<2xi32>, tensor<2xi32>
}
func.func @InvertPermutation_160(%x0: tensor<3xi32>) -> (tensor<3xi32>) attributes {inputs = [dense<[2, 0, 1]> : tensor<3xi32>], outputs = [dense<[1, 2, 0]> : tensor<3xi32>]} {
  %y0 = "tf.InvertPermutation"(%x0) {} : (tensor<3xi32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @SpaceToBatchND_161(%x0: tensor<1x2x6x2xi32>, %x1: tensor<2xi32>, %x2: tensor<2x2xi32>) -> (tensor<6x2x3x2xi32>) attributes {inputs = [dense<[[[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]], [[12, 13], [14, 15], [16, 17], [18, 19], [20, 21], [22, 23]]]]> : tensor<1x2x6x2xi32>, dense<[2, 3]> : tensor<2xi32>, dense<[[1, 1], [0, 3]]> : tensor<2x2xi32>], outputs = [dense<[[[[0, 0], [0, 0], [0, 0]], [[12, 13], [18, 19], [0, 0]]], [[[0, 0], [0, 0], [0, 0]], [[14, 15], [20, 21], [0, 0]]], [[[0, 0], [0, 0], [0, 0]], [[16, 17], [22, 23], [0, 0]]], [[[0, 1], [6, 7], [0, 0]], [[0, 0], [0, 0], [0, 0]]], [[[2, 3], [8, 9], [0, 0]], [[0, 0], [0, 0], [0, 0]]], [[[4, 5], [10, 11], [0, 0]], [[0, 0], [0, 0], [0, 0]]]]> : tensor<6x2x3x2xi32>]} {
  %y0 = "tf.SpaceToBatchND"(%x0, %x1, %x2) {} : (tensor<1x2x6x2xi32>, tensor<2xi32>, tensor<2x2xi32>) -> (tensor<6x2x3x2xi32>)
  return %y0 : tensor<6x2x3x2xi32>
}
func.func @SpaceToBatch_162(%x0: tensor<1x2x6x2xi32>, %x1: tensor<2x2xi32>) -> (tensor<4x1x4x2xi32>) attributes {inputs = [dense<[[[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]], [[12, 13], [14, 15], [16, 17], [18, 19], [20, 21], [22, 23]]]]> : tensor<1x2x6x2xi32>, dense<[[0, 0], [1, 1]]> : tensor<2x2xi32>], outputs = [dense<[[[[0, 0], [2, 3], [6, 7], [10, 11]]], [[[0, 1], [4, 5], [8, 9], [0, 0]]], [[[0, 0], [14, 15], [18, 19], [22, 23]]], [[[12, 13], [16, 17], [20, 21], [0, 0]]]]> : tensor<4x1x4x2xi32>]} {
  %y0 = "tf.SpaceToBatch"(%x0, %x1) {block_size = 2} : (tensor<1x2x6x2xi32>, tensor<2x2xi32>) -> (tensor<4x1x4x2xi32>)
  return %y0 : tensor<4x1x4x2xi32>
}
func.func @BatchToSpaceND_163(%x0: tensor<6x2x2x1xi32>, %x1: tensor<2xi32>, %x2: tensor<2x2xi32>) -> (tensor<1x3x3x1xi32>) attributes {inputs = [dense<[[[[0], [1]], [[2], [3]]], [[[4], [5]], [[6], [7]]], [[[8], [9]], [[10], [11]]], [[[12], [13]], [[14], [15]]], [[[16], [17]], [[18], [19]]], [[[20], [21]], [[22], [23]]]]> : tensor<6x2x2x1xi32>, dense<[2, 3]> : tensor<2xi32>, dense<[[1, 0], [2, 1]]> : tensor<2x2xi32>], outputs = [dense<[[[[20], [13], [17]], [[10], [3], [7]], [[22], [15], [19]]]]> : tensor<1x3x3x1xi32>]} {
  %y0 = "tf.BatchToSpaceND"(%x0, %x1, %x2) {} : (tensor<6x2x2x1xi32>, tensor<2xi32>, tensor<2x2xi32>) -> (tensor<1x3x3x1xi32>)
  return %y0 : tensor<1x3x3x1xi32>
}
func.func @SpaceToDepth_164(%x0: tensor<1x2x6x2xi32>) -> (tensor<1x1x3x8xi32>) attributes {inputs = [dense<[[[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]], [[12, 13], [14, 15], [16, 17], [18, 19], [20, 21], [22, 23]]]]> : tensor<1x2x6x2xi32>], outputs = [dense<[[[[0, 1, 2, 3, 12, 13, 14, 15], [4, 5, 6, 7, 16, 17, 18, 19], [8, 9, 10, 11, 20, 21, 22, 23]]]]> : tensor<1x1x3x8xi32>]} {
  %y0 = "tf.SpaceToDepth"(%x0) {block_size = 2} : (tensor<1x2x6x2xi32>) -> (tensor<1x1x3x8xi32>)
  return %y0 : tensor<1x1x3x8xi32>
}
func.func @DepthToSpace_165(%x0: tensor<1x1x3x8xi32>) -> (tensor<1x2x6x2xi32>) attributes {inputs = [dense<[[[[0, 1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14, 15], [16, 17, 18, 19, 20, 21, 22, 23]]]]> : tensor<1x1x3x8xi32>], outputs = [dense<[[[[0, 1], [2, 3], [8, 9], [10, 11], [16, 17], [18, 19]], [[4, 5], [6, 7], [12, 13], [14, 15], [20, 21], [22, 23]]]]> : tensor<1x2x6x2xi32>]} {
  %y0 = "tf.DepthToSpace"(%x0) {block_size = 2} : (tensor<1x1x3x8xi32>) -> (tensor<1x2x6x2xi32>)
  return %y0 : tensor<1x2x6x2xi32>
}
func.func @Gather_166(%x0: tensor<2x3x4xi32>, %x1: tensor<2x1xi32>) -> (tensor<2x1x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[1], [0]]> : tensor<2x1xi32>], outputs = [dense<[[[[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]], [[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]]]> : tensor<2x1x3x4xi32>]} {
  %y0 = "tf.Gather"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<2x1xi32>) -> (tensor<2x1x3x4xi32>)
  return %y0 : tensor<2x1x3x4xi32>
}
func.func @GatherV2_167(%x0: tensor<2x3x4xi32>, %x1: tensor<2x2xi32>, %x2: tensor<i32>) -> (tensor<2x3x2xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[3, 0], [1, 1]]> : tensor<2x2xi32>, dense<2> : tensor<i32>], outputs = [dense<[[[3, 0], [7, 4], [11, 8]], [[13, 13], [17, 17], [21, 21]]]> : tensor<2x3x2xi32>]} {
  %y0 = "tf.GatherV2"(%x0, %x1, %x2) {batch_dims = 1} : (tensor<2x3x4xi32>, tensor<2x2xi32>, tensor<i32>) -> (tensor<2x3x2xi32>)
  return %y0 : tensor<2x3x2xi32>
}
func.func @GatherNd_168(%x0: tensor<2x3x4xi32>, %x1: tensor<2x2xi32>) -> (tensor<2x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[1, 2], [0, 1]]> : tensor<2x2xi32>], outputs = [dense<[[20, 21, 22, 23], [4, 5, 6, 7]]> : tensor<2x4xi32>]} {
  %y0 = "tf.GatherNd"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<2x2xi32>) -> (tensor<2x4xi32>)
  return %y0 : tensor<2x4xi32>
}
func.func @ScatterNd_169(%x0: tensor<3x2xi32>, %x1: tensor<3x4xi32>, %x2: tensor<3xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[1, 2], [0, 1], [1, 2]]> : tensor<3x2xi32>, dense<[[20, 17, 14, 11], [8, 5, 2, -1], [-4, -7, -10, -13]]> : tensor<3x4xi32>, dense<[2, 3, 4]> : tensor<3xi32>], outputs = [dense<[[[0, 0, 0, 0], [8, 5, 2, -1], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 0, 0, 0], [16, 10, 4, -2]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.ScatterNd"(%x0, %x1, %x2) {} : (tensor<3x2xi32>, tensor<3x4xi32>, tensor<3xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @TensorScatterUpdate_170(%x0: tensor<2x3x4xi32>, %x1: tensor<3x2xi32>, %x2: tensor<3x4xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[1, 2], [0, 1], [1, 2]]> : tensor<3x2xi32>, dense<[[20, 17, 14, 11], [8, 5, 2, -1], [-4, -7, -10, -13]]> : tensor<3x4xi32>], outputs = [dense<[[[0, 1, 2, 3], [8, 5, 2, -1], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [-4, -7, -10, -13]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.TensorScatterUpdate"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<3x2xi32>, tensor<3x4xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @TensorScatterAdd_171(%x0: tensor<2x3x4xi32>, %x1: tensor<3x2xi32>, %x2: tensor<3x4xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[1, 2], [0, 1], [1, 2]]> : tensor<3x2xi32>, dense<[[20, 17, 14, 11], [8, 5, 2, -1], [-4, -7, -10, -13]]> : tensor<3x4xi32>], outputs = [dense<[[[0, 1, 2, 3], [12, 10, 8, 6], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [36, 31, 26, 21]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.TensorScatterAdd"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<3x2xi32>, tensor<3x4xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @TensorScatterSub_172(%x0: tensor<2x3x4xi32>, %x1: tensor<3x2xi32>, %x2: tensor<3x4xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[1, 2], [0, 1], [1, 2]]> : tensor<3x2xi32>, dense<[[20, 17, 14, 11], [8, 5, 2, -1], [-4, -7, -10, -13]]> : tensor<3x4xi32>], outputs = [dense<[[[0, 1, 2, 3], [-4, 0, 4, 8], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [4, 11, 18, 25]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.TensorScatterSub"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<3x2xi32>, tensor<3x4xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @TensorScatterMax_173(%x0: tensor<2x3x4xi32>, %x1: tensor<3x2xi32>, %x2: tensor<3x4xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[1, 2], [0, 1], [1, 2]]> : tensor<3x2xi32>, dense<[[20, 17, 14, 11], [8, 5, 2, -1], [-4, -7, -10, -13]]> : tensor<3x4xi32>], outputs = [dense<[[[0, 1, 2, 3], [8, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.TensorScatterMax"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<3x2xi32>, tensor<3x4xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @TensorScatterMin_174(%x0: tensor<2x3x4xi32>, %x1: tensor<3x2xi32>, %x2: tensor<3x4xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[1, 2], [0, 1], [1, 2]]> : tensor<3x2xi32>, dense<[[20, 17, 14, 11], [8, 5, 2, -1], [-4, -7, -10, -13]]> : tensor<3x4xi32>], outputs = [dense<[[[0, 1, 2, 3], [4, 5, 2, -1], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [-4, -7, -10, -13]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.TensorScatterMin"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<3x2xi32>, tensor<3x4xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @InplaceUpdate_175(%x0: tensor<3x4xi32>, %x1: tensor<1xi32>, %x2: tensor<1x4xi32>) -> (tensor<3x4xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[2]> : tensor<1xi32>, dense<[[20, 17, 14, 11]]> : tensor<1x4xi32>], outputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [20, 17, 14, 11]]> : tensor<3x4xi32>]} {
  %y0 = "tf.InplaceUpdate"(%x0, %x1, %x2) {} : (tensor<3x4xi32>, tensor<1xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
  return %y0 : tensor<3x4xi32>
}
func.func @InplaceAdd_176(%x0: tensor<3x4xi32>, %x1: tensor<1xi32>, %x2: tensor<1x4xi32>) -> (tensor<3x4xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[2]> : tensor<1xi32>, dense<[[20, 17, 14, 11]]> : tensor<1x4xi32>], outputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [28, 26, 24, 22]]> : tensor<3x4xi32>]} {
  %y0 = "tf.InplaceAdd"(%x0, %x1, %x2) {} : (tensor<3x4xi32>, tensor<1xi32>, tensor<1x4xi32>) -> (tensor<3x4xi32>)
  return %y0 : tensor<3x4xi32>
}
func.func @SparseToDense_177(%x0: tensor<2x2xi32>, %x1: tensor<2xi32>, %x2: tensor<2xf32>, %x3: tensor<f32>) -> (tensor<2x3xf32>) attributes {inputs = [dense<[[0, 1], [1, 2]]> : tensor<2x2xi32>, dense<[2, 3]> : tensor<2xi32>, dense<"0x000080400000A040"> : tensor<2xf32>, dense<"0x000080BF"> : tensor<f32>], outputs = [dense<"0x000080BF00008040000080BF000080BF000080BF0000A040"> : tensor<2x3xf32>]} {
  %y0 = "tf.SparseToDense"(%x0, %x1, %x2, %x3) {} : (tensor<2x2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<f32>) -> (tensor<2x3xf32>)
  return %y0 : tensor<2x3xf32>
}
func.func @DynamicPartition_178(%x0: tensor<3x4xi32>, %x1: tensor<3xi32>) -> (tensor<1x4xi32>, tensor<0x4xi32>, tensor<2x4xi32>) attributes {inputs = [dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>, dense<[2, 0, 2]> : tensor<3xi32>], outputs = [dense<[[4, 5, 6, 7]]> : tensor<1x4xi32>, dense<> : tensor<0x4xi32>, dense<[[0, 1, 2, 3], [8, 9, 10, 11]]> : tensor<2x4xi32>]} {
  %y0, %y1, %y2 = "tf.DynamicPartition"(%x0, %x1) {} : (tensor<3x4xi32>, tensor<3xi32>) -> (tensor<1x4xi32>, tensor<0x4xi32>, tensor<2x4xi32>)
  return %y0, %y1, %y2 : tensor<1x4xi32>, tensor<0x4xi32>, tensor<2x4xi32>
}
func.func @DynamicStitch_179(%x0: tensor<2xi32>, %x1: tensor<i32>, %x2: tensor<2x4xi32>, %x3: tensor<4xi32>) -> (tensor<3x4xi32>) attributes {inputs = [dense<[2, 0]> : tensor<2xi32>, dense<1> : tensor<i32>, dense<[[0, 1, 2, 3], [4, 5, 6, 7]]> : tensor<2x4xi32>, dense<[12, 13, 14, 15]> : tensor<4xi32>], outputs = [dense<[[4, 5, 6, 7], [12, 13, 14, 15], [0, 1, 2, 3]]> : tensor<3x4xi32>]} {
  %y0 = "tf.DynamicStitch"(%x0, %x1, %x2, %x3) {} : (tensor<2xi32>, tensor<i32>, tensor<2x4xi32>, tensor<4xi32>) -> (tensor<3x4xi32>)
  return %y0 : tensor<3x4xi32>
}
func.func @ReverseSequence_180(%x0: tensor<2x3x4xi32>, %x1: tensor<2xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[3, 0]> : tensor<2xi32>], outputs = [dense<[[[2, 1, 0, 3], [6, 5, 4, 7], [10, 9, 8, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.ReverseSequence"(%x0, %x1) {seq_dim = 2, batch_dim = 0} : (tensor<2x3x4xi32>, tensor<2xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @Diag_181(%x0: tensor<2x2xi32>) -> (tensor<2x2x2x2xi32>) attributes {inputs = [dense<[[1, 2], [5, 6]]> : tensor<2x2xi32>], outputs = [dense<[[[[1, 0], [0, 0]], [[0, 2], [0, 0]]], [[[0, 0], [5, 0]], [[0, 0], [0, 6]]]]> : tensor<2x2x2x2xi32>]} {
  %y0 = "tf.Diag"(%x0) {} : (tensor<2x2xi32>) -> (tensor<2x2x2x2xi32>)
  return %y0 : tensor<2x2x2x2xi32>
}
func.func @DiagPart_182(%x0: tensor<2x2xi32>) -> (tensor<2xi32>) attributes {inputs = [dense<[[1, 2], [5, 6]]> : tensor<2x2xi32>], outputs = [dense<[1, 6]> : tensor<2xi32>]} {
  %y0 = "tf.DiagPart"(%x0) {} : (tensor<2x2xi32>) -> (tensor<2xi32>)
  return %y0 : tensor<2xi32>
}
func.func @MatrixDiag_183(%x0: tensor<2x2xi32>) -> (tensor<2x2x2xi32>) attributes {inputs = [dense<[[1, 2], [5, 6]]> : tensor<2x2xi32>], outputs = [dense<[[[1, 0], [0, 2]], [[5, 0], [0, 6]]]> : tensor<2x2x2xi32>]} {
  %y0 = "tf.MatrixDiag"(%x0) {} : (tensor<2x2xi32>) -> (tensor<2x2x2xi32>)
  return %y0 : tensor<2x2x2xi32>
}
func.func @MatrixSetDiag_184(%x0: tensor<2x3x4xi32>, %x1: tensor<2x3xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[0, -1, -2], [-12, -13, -14]]> : tensor<2x3xi32>], outputs = [dense<[[[0, 1, 2, 3], [4, -1, 6, 7], [8, 9, -2, 11]], [[-12, 13, 14, 15], [16, -13, 18, 19], [20, 21, -14, 23]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.MatrixSetDiag"(%x0, %x1) {} : (tensor<2x3x4xi32>, tensor<2x3xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @MatrixBandPart_185(%x0: tensor<2x3x4xi32>, %x1: tensor<i32>, %x2: tensor<i32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<0> : tensor<i32>, dense<1> : tensor<i32>], outputs = [dense<[[[0, 1, 0, 0], [0, 5, 6, 0], [0, 0, 10, 11]], [[12, 13, 0, 0], [0, 17, 18, 0], [0, 0, 22, 23]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.MatrixBandPart"(%x0, %x1, %x2) {} : (tensor<2x3x4xi32>, tensor<i32>, tensor<i32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @MatrixDiagPartV3_186(%x0: tensor<2x3x4xi32>, %x1: tensor<2xi32>, %x2: tensor<i32>) -> (tensor<2x4x3xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[-1, 2]> : tensor<2xi32>, dense<99> : tensor<i32>], outputs = [dense<[[[2, 7, 99], [1, 6, 11], [0, 5, 10], [99, 4, 9]], [[14, 19, 99], [13, 18, 23], [12, 17, 22], [99, 16, 21]]]> : tensor<2x4x3xi32>]} {
  %y0 = "tf.MatrixDiagPartV3"(%x0, %x1, %x2) {align = "LEFT_RIGHT"} : (tensor<2x3x4xi32>, tensor<2xi32>, tensor<i32>) -> (tensor<2x4x3xi32>)
  return %y0 : tensor<2x4x3xi32>
}
func.func @MatrixSetDiagV3_187(%x0: tensor<2x3x4xi32>, %x1: tensor<2x4x3xi32>, %x2: tensor<2xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[[0, -1, -2], [-3, -4, -5], [-6, -7, -8], [-9, -10, -11]], [[-12, -13, -14], [-15, -16, -17], [-18, -19, -20], [-21, -22, -23]]]> : tensor<2x4x3xi32>, dense<[-1, 2]> : tensor<2xi32>], outputs = [dense<[[[-6, -3, 0, 3], [-10, -7, -4, -1], [8, -11, -8, -5]], [[-18, -15, -12, 15], [-22, -19, -16, -13], [20, -23, -20, -17]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.MatrixSetDiagV3"(%x0, %x1, %x2) {align = "LEFT_RIGHT"} : (tensor<2x3x4xi32>, tensor<2x4x3xi32>, tensor<2xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @MatrixDiagV3_188(%x0: tensor<2x4x3xi32>, %x1: tensor<2xi32>, %x2: tensor<i32>, %x3: tensor<i32>, %x4: tensor<i32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, -1, -2], [-3, -4, -5], [-6, -7, -8], [-9, -10, -11]], [[-12, -13, -14], [-15, -16, -17], [-18, -19, -20], [-21, -22, -23]]]> : tensor<2x4x3xi32>, dense<[-1, 2]> : tensor<2xi32>, dense<3> : tensor<i32>, dense<4> : tensor<i32>, dense<99> : tensor<i32>], outputs = [dense<[[[-6, -3, 0, 99], [-10, -7, -4, -1], [99, -11, -8, -5]], [[-18, -15, -12, 99], [-22, -19, -16, -13], [99, -23, -20, -17]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.MatrixDiagV3"(%x0, %x1, %x2, %x3, %x4) {align = "LEFT_RIGHT"} : (tensor<2x4x3xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @MatrixDiagPartV3_189(%x0: tensor<2x3x4xi32>, %x1: tensor<2xi32>, %x2: tensor<i32>) -> (tensor<2x4x3xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[-1, 2]> : tensor<2xi32>, dense<99> : tensor<i32>], outputs = [dense<[[[99, 2, 7], [1, 6, 11], [0, 5, 10], [4, 9, 99]], [[99, 14, 19], [13, 18, 23], [12, 17, 22], [16, 21, 99]]]> : tensor<2x4x3xi32>]} {
  %y0 = "tf.MatrixDiagPartV3"(%x0, %x1, %x2) {align = "RIGHT_LEFT"} : (tensor<2x3x4xi32>, tensor<2xi32>, tensor<i32>) -> (tensor<2x4x3xi32>)
  return %y0 : tensor<2x4x3xi32>
}
func.func @MatrixSetDiagV3_190(%x0: tensor<2x3x4xi32>, %x1: tensor<2x4x3xi32>, %x2: tensor<2xi32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]], [[12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]]> : tensor<2x3x4xi32>, dense<[[[0, -1, -2], [-3, -4, -5], [-6, -7, -8], [-9, -10, -11]], [[-12, -13, -14], [-15, -16, -17], [-18, -19, -20], [-21, -22, -23]]]> : tensor<2x4x3xi32>, dense<[-1, 2]> : tensor<2xi32>], outputs = [dense<[[[-6, -3, -1, 3], [-9, -7, -4, -2], [8, -10, -8, -5]], [[-18, -15, -13, 15], [-21, -19, -16, -14], [20, -22, -20, -17]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.MatrixSetDiagV3"(%x0, %x1, %x2) {align = "RIGHT_LEFT"} : (tensor<2x3x4xi32>, tensor<2x4x3xi32>, tensor<2xi32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @MatrixDiagV3_191(%x0: tensor<2x4x3xi32>, %x1: tensor<2xi32>, %x2: tensor<i32>, %x3: tensor<i32>, %x4: tensor<i32>) -> (tensor<2x3x4xi32>) attributes {inputs = [dense<[[[0, -1, -2], [-3, -4, -5], [-6, -7, -8], [-9, -10, -11]], [[-12, -13, -14], [-15, -16, -17], [-18, -19, -20], [-21, -22, -23]]]> : tensor<2x4x3xi32>, dense<[-1, 2]> : tensor<2xi32>, dense<3> : tensor<i32>, dense<4> : tensor<i32>, dense<99> : tensor<i32>], outputs = [dense<[[[-6, -3, -1, 99], [-9, -7, -4, -2], [99, -10, -8, -5]], [[-18, -15, -13, 99], [-21, -19, -16, -14], [99, -22, -20, -17]]]> : tensor<2x3x4xi32>]} {
  %y0 = "tf.MatrixDiagV3"(%x0, %x1, %x2, %x3, %x4) {align = "RIGHT_LEFT"} : (tensor<2x4x3xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> (tensor<2x3x4xi32>)
  return %y0 : tensor<2x3x4xi32>
}
func.func @Sum_192(%x0: tensor<2x3x4xf32>, %x1: tensor<2xi32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<[0, -1]> : tensor<2xi32>], outputs = [dense<"0xB647163FB86958BE4273ACC0"> : tensor<3xf32>]} {
  %y0 = "tf.Sum"(%x0, %x1) {} : (tensor<2x3x4xf32>, tensor<2xi32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Prod_193(%x0: tensor<2x3x4xf32>, %x1: tensor<2xi32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<[0, -1]> : tensor<2xi32>], outputs = [dense<"0xE014243F995F12BDA978873F"> : tensor<3xf32>]} {
  %y0 = "tf.Prod"(%x0, %x1) {} : (tensor<2x3x4xf32>, tensor<2xi32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Mean_194(%x0: tensor<2x3x4xf32>, %x1: tensor<2xi32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<[0, -1]> : tensor<2xi32>], outputs = [dense<"0xB647963DB869D8BC42732CBF"> : tensor<3xf32>]} {
  %y0 = "tf.Mean"(%x0, %x1) {} : (tensor<2x3x4xf32>, tensor<2xi32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Max_195(%x0: tensor<2x3x4xf32>, %x1: tensor<2xi32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<[0, -1]> : tensor<2xi32>], outputs = [dense<"0xF43ADE3F0AD2C73F5550AA3F"> : tensor<3xf32>]} {
  %y0 = "tf.Max"(%x0, %x1) {} : (tensor<2x3x4xf32>, tensor<2xi32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Min_196(%x0: tensor<2x3x4xf32>, %x1: tensor<2xi32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<[0, -1]> : tensor<2xi32>], outputs = [dense<"0x5F03E2BF920EB3BF775DE5BF"> : tensor<3xf32>]} {
  %y0 = "tf.Min"(%x0, %x1) {} : (tensor<2x3x4xf32>, tensor<2xi32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Sum_197(%x0: tensor<2x3x4xf32>, %x1: tensor<1xi32>) -> (tensor<2x1x4xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<[1]> : tensor<1xi32>], outputs = [dense<"0x0CD1823FF67339BF19DAE7BF38770B405CA615BF5A7787C0B0ED6C3F0EA8E4BF"> : tensor<2x1x4xf32>]} {
  %y0 = "tf.Sum"(%x0, %x1) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<1xi32>) -> (tensor<2x1x4xf32>)
  return %y0 : tensor<2x1x4xf32>
}
func.func @Mean_198(%x0: tensor<2x3x4xf32>, %x1: tensor<1xi32>) -> (tensor<2x1x4xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<[1]> : tensor<1xi32>], outputs = [dense<"0x106CAE3E484577BE66911ABF4BF4393F7B8847BE239FB4BFCBF39D3E097018BF"> : tensor<2x1x4xf32>]} {
  %y0 = "tf.Mean"(%x0, %x1) {keep_dims = true} : (tensor<2x3x4xf32>, tensor<1xi32>) -> (tensor<2x1x4xf32>)
  return %y0 : tensor<2x1x4xf32>
}
func.func @Sum_199(%x0: tensor<2x0x4xf32>, %x1: tensor<1xi32>) -> (tensor<2x4xf32>) attributes {inputs = [dense<> : tensor<2x0x4xf32>, dense<[1]> : tensor<1xi32>], outputs = [dense<"0x0000000000000000000000000000000000000000000000000000000000000000"> : tensor<2x4xf32>]} {
  %y0 = "tf.Sum"(%x0, %x1) {} : (tensor<2x0x4xf32>, tensor<1xi32>) -> (tensor<2x4xf32>)
  return %y0 : tensor<2x4xf32>
}
func.func @Prod_200(%x0: tensor<2x0x4xf32>, %x1: tensor<1xi32>) -> (tensor<2x4xf32>) attributes {inputs = [dense<> : tensor<2x0x4xf32>, dense<[1]> : tensor<1xi32>], outputs = [dense<"0x0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"> : tensor<2x4xf32>]} {
  %y0 = "tf.Prod"(%x0, %x1) {} : (tensor<2x0x4xf32>, tensor<1xi32>) -> (tensor<2x4xf32>)
  return %y0 : tensor<2x4xf32>
}
func.func @Mean_201(%x0: tensor<2x0x4xf32>, %x1: tensor<1xi32>) -> (tensor<2x4xf32>) attributes {inputs = [dense<> : tensor<2x0x4xf32>, dense<[1]> : tensor<1xi32>], outputs = [dense<"0x0000C07F0000C07F0000C07F0000C07F0000C07F0000C07F0000C07F0000C07F"> : tensor<2x4xf32>]} {
  %y0 = "tf.Mean"(%x0, %x1) {} : (tensor<2x0x4xf32>, tensor<1xi32>) -> (tensor<2x4xf32>)
  return %y0 : tensor<2x4xf32>
}
func.func @Max_202(%x0: tensor<2x0x4xf32>, %x1: tensor<1xi32>) -> (tensor<2x4xf32>) attributes {inputs = [dense<> : tensor<2x0x4xf32>, dense<[1]> : tensor<1xi32>], outputs = [dense<"0x000080FF000080FF000080FF000080FF000080FF000080FF000080FF000080FF"> : tensor<2x4xf32>]} {
  %y0 = "tf.Max"(%x0, %x1) {} : (tensor<2x0x4xf32>, tensor<1xi32>) -> (tensor<2x4xf32>)
  return %y0 : tensor<2x4xf32>
}
func.func @Min_203(%x0: tensor<2x0x4xf32>, %x1: tensor<1xi32>) -> (tensor<2x4xf32>) attributes {inputs = [dense<> : tensor<2x0x4xf32>, dense<[1]> : tensor<1xi32>], outputs = [dense<"0x0000807F0000807F0000807F0000807F0000807F0000807F0000807F0000807F"> : tensor<2x4xf32>]} {
  %y0 = "tf.Min"(%x0, %x1) {} : (tensor<2x0x4xf32>, tensor<1xi32>) -> (tensor<2x4xf32>)
  return %y0 : tensor<2x4xf32>
}
func.func @Mean_204(%x0: tensor<2x2xi32>, %x1: tensor<i32>) -> (tensor<2xi32>) attributes {inputs = [dense<[[-7, 2], [4, 4]]> : tensor<2x2xi32>, dense<1> : tensor<i32>], outputs = [dense<[-2, 4]> : tensor<2xi32>]} {
  %y0 = "tf.Mean"(%x0, %x1) {} : (tensor<2x2xi32>, tensor<i32>) -> (tensor<2xi32>)
  return %y0 : tensor<2xi32>
}
func.func @Max_205(%x0: tensor<2x2xi32>, %x1: tensor<i32>) -> (tensor<2xi32>) attributes {inputs = [dense<[[-7, 2], [4, 4]]> : tensor<2x2xi32>, dense<1> : tensor<i32>], outputs = [dense<[2, 4]> : tensor<2xi32>]} {
  %y0 = "tf.Max"(%x0, %x1) {} : (tensor<2x2xi32>, tensor<i32>) -> (tensor<2xi32>)
  return %y0 : tensor<2xi32>
}
func.func @Sum_206(%x0: tensor<2x2xcomplex<f32>>, %x1: tensor<i32>) -> (tensor<2xcomplex<f32>>) attributes {inputs = [dense<"0xD188D1BF1DD999BF4E85A43EA65CE23F9A224EBF8F200ABF6D1F303F86FCC9BF"> : tensor<2x2xcomplex<f32>>, dense<-1> : tensor<i32>], outputs = [dense<"0x7E67A8BF1207113F6819F0BD678607C0"> : tensor<2xcomplex<f32>>]} {
  %y0 = "tf.Sum"(%x0, %x1) {} : (tensor<2x2xcomplex<f32>>, tensor<i32>) -> (tensor<2xcomplex<f32>>)
  return %y0 : tensor<2xcomplex<f32>>
}
func.func @All_207(%x0: tensor<2x3x4xi1>, %x1: tensor<1xi32>) -> (tensor<2x3xi1>) attributes {inputs = [dense<[[[true, true, true, true], [true, true, true, true], [false, true, false, true]], [[true, false, true, false], [true, false, true, true], [false, false, true, false]]]> : tensor<2x3x4xi1>, dense<[2]> : tensor<1xi32>], outputs = [dense<[[true, true, false], [false, false, false]]> : tensor<2x3xi1>]} {
  %y0 = "tf.All"(%x0, %x1) {} : (tensor<2x3x4xi1>, tensor<1xi32>) -> (tensor<2x3xi1>)
  return %y0 : tensor<2x3xi1>
}
func.func @Any_208(%x0: tensor<2x3x4xi1>, %x1: tensor<1xi32>) -> (tensor<2x3xi1>) attributes {inputs = [dense<[[[true, true, true, true], [true, true, true, true], [false, true, false, true]], [[true, false, true, false], [true, false, true, true], [false, false, true, false]]]> : tensor<2x3x4xi1>, dense<[2]> : tensor<1xi32>], outputs = [dense<[[true, true, true], [true, true, true]]> : tensor<2x3xi1>]} {
  %y0 = "tf.Any"(%x0, %x1) {} : (tensor<2x3x4xi1>, tensor<1xi32>) -> (tensor<2x3xi1>)
  return %y0 : tensor<2x3xi1>
}
func.func @ArgMax_209(%x0: tensor<2x5xf32>, %x1: tensor<i32>) -> (tensor<2xi64>) attributes {inputs = [dense<"0x0000803F000040400000404000000000000000000000004000000040000080BF0000A040000080BF"> : tensor<2x5xf32>, dense<1> : tensor<i32>], outputs = [dense<[1, 3]> : tensor<2xi64>]} {
  %y0 = "tf.ArgMax"(%x0, %x1) {} : (tensor<2x5xf32>, tensor<i32>) -> (tensor<2xi64>)
  return %y0 : tensor<2xi64>
}
func.func @ArgMin_210(%x0: tensor<2x5xf32>, %x1: tensor<i32>) -> (tensor<2xi64>) attributes {inputs = [dense<"0x0000803F000040400000404000000000000000000000004000000040000080BF0000A040000080BF"> : tensor<2x5xf32>, dense<1> : tensor<i32>], outputs = [dense<[3, 2]> : tensor<2xi64>]} {
  %y0 = "tf.ArgMin"(%x0, %x1) {} : (tensor<2x5xf32>, tensor<i32>) -> (tensor<2xi64>)
  return %y0 : tensor<2xi64>
}
func.func @TopKV2_211(%x0: tensor<2x5xf32>, %x1: tensor<i32>) -> (tensor<2x3xf32>, tensor<2x3xi32>) attributes {inputs = [dense<"0x0000803F000040400000404000000000000000000000004000000040000080BF0000A040000080BF"> : tensor<2x5xf32>, dense<3> : tensor<i32>], outputs = [dense<"0x00004040000040400000803F0000A0400000004000000040"> : tensor<2x3xf32>, dense<[[1, 2, 0], [3, 0, 1]]> : tensor<2x3xi32>]} {
  %y0, %y1 = "tf.TopKV2"(%x0, %x1) {} : (tensor<2x5xf32>, tensor<i32>) -> (tensor<2x3xf32>, tensor<2x3xi32>)
  return %y0, %y1 : tensor<2x3xf32>, tensor<2x3xi32>
}
func.func @InTopKV2_212(%x0: tensor<2x5xf32>, %x1: tensor<2xi32>, %x2: tensor<i32>) -> (tensor<2xi1>) attributes {inputs = [dense<"0x0000803F000040400000404000000000000000000000004000000040000080BF0000A040000080BF"> : tensor<2x5xf32>, dense<[2, 1]> : tensor<2xi32>, dense<1> : tensor<i32>], outputs = [dense<[true, false]> : tensor<2xi1>]} {
  %y0 = "tf.InTopKV2"(%x0, %x1, %x2) {} : (tensor<2x5xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<2xi1>)
  return %y0 : tensor<2xi1>
}
func.func @Cumsum_213(%x0: tensor<2x3x4xf32>, %x1: tensor<i32>) -> (tensor<2x3x4xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<1> : tensor<i32>], outputs = [dense<"0xD0D336BF52571FBED43C06C03011394000B28BBF8B49FC3EF1FBD4BF5550AA3F00000000000000000000000000000000BBD1DDBF04364CC0669714BFC02BA9BC44E989BF775DE5BF537AC3BE805C9ABF00000000000000000000000000000000"> : tensor<2x3x4xf32>]} {
  %y0 = "tf.Cumsum"(%x0, %x1) {exclusive = true, reverse = true} : (tensor<2x3x4xf32>, tensor<i32>) -> (tensor<2x3x4xf32>)
  return %y0 : tensor<2x3x4xf32>
}
func.func @Cumprod_214(%x0: tensor<2x3x4xf32>, %x1: tensor<i32>) -> (tensor<2x3x4xf32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>, dense<1> : tensor<i32>], outputs = [dense<"0xB9C5D2BE5E92A3BEE0AA383F2FF0044000B28BBF8B49FC3EF1FBD4BF5550AA3F0000803F0000803F0000803F0000803F72CF343F686D204023529B3DCBF6B6BF44E989BF775DE5BF537AC3BE805C9ABF0000803F0000803F0000803F0000803F"> : tensor<2x3x4xf32>]} {
  %y0 = "tf.Cumprod"(%x0, %x1) {exclusive = true, reverse = true} : (tensor<2x3x4xf32>, tensor<i32>) -> (tensor<2x3x4xf32>)
  return %y0 : tensor<2x3x4xf32>
}
func.func @L2Loss_215(%x0: tensor<2x3x4xf32>) -> (tensor<f32>) attributes {inputs = [dense<"0xF43ADE3F239E11BF3B7E923EDF6736BF6020C13E9AFA25BFDCF6DDBE0AD2C73F00B28BBF8B49FC3EF1FBD4BF5550AA3F8DFE923F5E7185BF8BC2C03F5F03E2BFEED027BF920EB3BFF3684BBED1B7973F44E989BF775DE5BF537AC3BE805C9ABF"> : tensor<2x3x4xf32>], outputs = [dense<"0x2B757541"> : tensor<f32>]} {
  %y0 = "tf.L2Loss"(%x0) {} : (tensor<2x3x4xf32>) -> (tensor<f32>)
  return %y0 : tensor<f32>
}
func.func @LowerBound_216(%x0: tensor<2x5xf32>, %x1: tensor<2x2xf32>) -> (tensor<2x2xi32>) attributes {inputs = [dense<"0x00000000000000000000803F0000404000004040000080BF000080BF00000040000000400000A040"> : tensor<2x5xf32>, dense<"0x000040400000003F000080BF00001041"> : tensor<2x2xf32>], outputs = [dense<[[3, 2], [0, 5]]> : tensor<2x2xi32>]} {
  %y0 = "tf.LowerBound"(%x0, %x1) {} : (tensor<2x5xf32>, tensor<2x2xf32>) -> (tensor<2x2xi32>)
  return %y0 : tensor<2x2xi32>
}
func.func @UpperBound_217(%x0: tensor<2x5xf32>, %x1: tensor<2x2xf32>) -> (tensor<2x2xi32>) attributes {inputs = [dense<"0x00000000000000000000803F0000404000004040000080BF000080BF00000040000000400000A040"> : tensor<2x5xf32>, dense<"0x000040400000003F000080BF00001041"> : tensor<2x2xf32>], outputs = [dense<[[5, 2], [2, 5]]> : tensor<2x2xi32>]} {
  %y0 = "tf.UpperBound"(%x0, %x1) {} : (tensor<2x5xf32>, tensor<2x2xf32>) -> (tensor<2x2xi32>)
  return %y0 : tensor<2x2xi32>
}
func.func @Bucketize_218(%x0: tensor<2x5xf32>) -> (tensor<2x5xi32>) attributes {inputs = [dense<"0x0000803F000040400000404000000000000000000000004000000040000080BF0000A040000080BF"> : tensor<2x5xf32>], outputs = [dense<[[1, 2, 2, 1, 1], [2, 2, 0, 3, 0]]> : tensor<2x5xi32>]} {
  %y0 = "tf.Bucketize"(%x0) {boundaries = [0.000000000e+00 : f32, 2.000000000e+00 : f32, 4.500000000e+00 : f32]} : (tensor<2x5xf32>) -> (tensor<2x5xi32>)
  return %y0 : tensor<2x5xi32>
}
func.func @Where_219(%x0: tensor<2x5xf32>) -> (tensor<8x2xi64>) attributes {inputs = [dense<"0x0000803F000040400000404000000000000000000000004000000040000080BF0000A040000080BF"> : tensor<2x5xf32>], outputs = [dense<[[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [1, 3], [1, 4]]> : tensor<8x2xi64>]} {
  %y0 = "tf.Where"(%x0) {} : (tensor<2x5xf32>) -> (tensor<8x2xi64>)
  return %y0 : tensor<8x2xi64>
}
func.func @Unique_220(%x0: tensor<5xf32>) -> (tensor<3xf32>, tensor<5xi32>) attributes {inputs = [dense<"0x0000004000000040000080BF0000A040000080BF"> : tensor<5xf32>], outputs = [dense<"0x00000040000080BF0000A040"> : tensor<3xf32>, dense<[0, 0, 1, 2, 1]> : tensor<5xi32>]} {
  %y0, %y1 = "tf.Unique"(%x0) {} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<5xi32>)
  return %y0, %y1 : tensor<3xf32>, tensor<5xi32>
}
func.func @ListDiff_221(%x0: tensor<4xi32>, %x1: tensor<1xi32>) -> (tensor<3xi32>, tensor<3xi32>) attributes {inputs = [dense<[4, 1, 4, 2]> : tensor<4xi32>, dense<[1]> : tensor<1xi32>], outputs = [dense<[4, 4, 2]> : tensor<3xi32>, dense<[0, 2, 3]> : tensor<3xi32>]} {
  %y0, %y1 = "tf.ListDiff"(%x0, %x1) {} : (tensor<4xi32>, tensor<1xi32>) -> (tensor<3xi32>, tensor<3xi32>)
  return %y0, %y1 : tensor<3xi32>, tensor<3xi32>
}
func.func @Bincount_222(%x0: tensor<4xi32>, %x1: tensor<i32>, %x2: tensor<4xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<[1, 3, 1, 7]> : tensor<4xi32>, dense<4> : tensor<i32>, dense<"0x0000803F000000400000404000008040"> : tensor<4xf32>], outputs = [dense<"0x00000000000080400000000000000040"> : tensor<4xf32>]} {
  %y0 = "tf.Bincount"(%x0, %x1, %x2) {} : (tensor<4xi32>, tensor<i32>, tensor<4xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @Bincount_223(%x0: tensor<3xi32>, %x1: tensor<i32>, %x2: tensor<0xf32>) -> (tensor<4xf32>) attributes {inputs = [dense<[1, 3, 1]> : tensor<3xi32>, dense<4> : tensor<i32>, dense<> : tensor<0xf32>], outputs = [dense<"0x0000000000000040000000000000803F"> : tensor<4xf32>]} {
  %y0 = "tf.Bincount"(%x0, %x1, %x2) {} : (tensor<3xi32>, tensor<i32>, tensor<0xf32>) -> (tensor<4xf32>)
  return %y0 : tensor<4xf32>
}
func.func @UnsortedSegmentSum_224(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>, %x2: tensor<i32>) -> (tensor<4x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[2, -1, 0, 2]> : tensor<4xi32>, dense<4> : tensor<i32>], outputs = [dense<"0x9A7EDAB9BC2199BE0000000000000000294E7F3FA5186C400000000000000000"> : tensor<4x2xf32>]} {
  %y0 = "tf.UnsortedSegmentSum"(%x0, %x1, %x2) {} : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> (tensor<4x2xf32>)
  return %y0 : tensor<4x2xf32>
}
func.func @SegmentSum_225(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[0, 0, 2, 2]> : tensor<4xi32>], outputs = [dense<"0x4F4E8E3E0BBA61400000000000000000D8FBF53EDB34D73F"> : tensor<3x2xf32>]} {
  %y0 = "tf.SegmentSum"(%x0, %x1) {} : (tensor<4x2xf32>, tensor<4xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @UnsortedSegmentProd_226(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>, %x2: tensor<i32>) -> (tensor<4x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[2, -1, 0, 2]> : tensor<4xi32>, dense<4> : tensor<i32>], outputs = [dense<"0x9A7EDAB9BC2199BE0000803F0000803FD8497E3EED8E58400000803F0000803F"> : tensor<4x2xf32>]} {
  %y0 = "tf.UnsortedSegmentProd"(%x0, %x1, %x2) {} : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> (tensor<4x2xf32>)
  return %y0 : tensor<4x2xf32>
}
func.func @SegmentProd_227(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[0, 0, 2, 2]> : tensor<4xi32>], outputs = [dense<"0xC93DFCBD3AD746400000803F0000803FBB2052B949A117BF"> : tensor<3x2xf32>]} {
  %y0 = "tf.SegmentProd"(%x0, %x1) {} : (tensor<4x2xf32>, tensor<4xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @UnsortedSegmentMax_228(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>, %x2: tensor<i32>) -> (tensor<4x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[2, -1, 0, 2]> : tensor<4xi32>, dense<4> : tensor<i32>], outputs = [dense<"0x9A7EDAB9BC2199BEFFFF7FFFFFFF7FFFED34043F4A7DFD3FFFFF7FFFFFFF7FFF"> : tensor<4x2xf32>]} {
  %y0 = "tf.UnsortedSegmentMax"(%x0, %x1, %x2) {} : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> (tensor<4x2xf32>)
  return %y0 : tensor<4x2xf32>
}
func.func @SegmentMax_229(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[0, 0, 2, 2]> : tensor<4xi32>], outputs = [dense<"0xED34043F16C0E83F00000000000000007832F63E4A7DFD3F"> : tensor<3x2xf32>]} {
  %y0 = "tf.SegmentMax"(%x0, %x1) {} : (tensor<4x2xf32>, tensor<4xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @UnsortedSegmentMin_230(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>, %x2: tensor<i32>) -> (tensor<4x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[2, -1, 0, 2]> : tensor<4xi32>, dense<4> : tensor<i32>], outputs = [dense<"0x9A7EDAB9BC2199BEFFFF7F7FFFFF7F7F7832F63E00B4DA3FFFFF7F7FFFFF7F7F"> : tensor<4x2xf32>]} {
  %y0 = "tf.UnsortedSegmentMin"(%x0, %x1, %x2) {} : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> (tensor<4x2xf32>)
  return %y0 : tensor<4x2xf32>
}
func.func @SegmentMin_231(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[0, 0, 2, 2]> : tensor<4xi32>], outputs = [dense<"0x163774BE00B4DA3F00000000000000009A7EDAB9BC2199BE"> : tensor<3x2xf32>]} {
  %y0 = "tf.SegmentMin"(%x0, %x1) {} : (tensor<4x2xf32>, tensor<4xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @SegmentMean_232(%x0: tensor<4x2xf32>, %x1: tensor<4xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[0, 0, 0, 2]> : tensor<4xi32>], outputs = [dense<"0xE974BD3D38B9893F00000000000000007832F63E4A7DFD3F"> : tensor<3x2xf32>]} {
  %y0 = "tf.SegmentMean"(%x0, %x1) {} : (tensor<4x2xf32>, tensor<4xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @SparseSegmentSum_233(%x0: tensor<4x2xf32>, %x1: tensor<3xi32>, %x2: tensor<3xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[3, 0, 3]> : tensor<3xi32>, dense<[0, 2, 2]> : tensor<3xi32>], outputs = [dense<"0x7832F63E4A7DFD3F0000000000000000294E7F3FA5186C40"> : tensor<3x2xf32>]} {
  %y0 = "tf.SparseSegmentSum"(%x0, %x1, %x2) {} : (tensor<4x2xf32>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @SparseSegmentMean_234(%x0: tensor<4x2xf32>, %x1: tensor<3xi32>, %x2: tensor<3xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[3, 0, 3]> : tensor<3xi32>, dense<[0, 2, 2]> : tensor<3xi32>], outputs = [dense<"0x7832F63E4A7DFD3F0000000000000000294EFF3EA518EC3F"> : tensor<3x2xf32>]} {
  %y0 = "tf.SparseSegmentMean"(%x0, %x1, %x2) {} : (tensor<4x2xf32>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @SparseSegmentSqrtN_235(%x0: tensor<4x2xf32>, %x1: tensor<3xi32>, %x2: tensor<3xi32>) -> (tensor<3x2xf32>) attributes {inputs = [dense<"0xED34043F00B4DA3F163774BE16C0E83F9A7EDAB9BC2199BE7832F63E4A7DFD3F"> : tensor<4x2xf32>, dense<[3, 0, 3]> : tensor<3xi32>, dense<[0, 2, 2]> : tensor<3xi32>], outputs = [dense<"0x7832F63E4A7DFD3F00000000000000003387343FFDF12640"> : tensor<3x2xf32>]} {
  %y0 = "tf.SparseSegmentSqrtN"(%x0, %x1, %x2) {} : (tensor<4x2xf32>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3x2xf32>)
  return %y0 : tensor<3x2xf32>
}
func.func @MatMul_236(%x0: tensor<2x3xf32>, %x1: tensor<3x4xf32>) -> (tensor<2x4xf32>) attributes {inputs = [dense<"0xF2DBE53FB5A723BE09F5833FFFE728BC0E20F03D8152923F"> : tensor<2x3xf32>, dense<"0xEAC8AEBE761C703FD735583FED36DD3F8D27C5BFF0826A3F4FD7DA3F0694EF3F6A78F8BF092FBA3F325FF63F7417EA3F"> : tensor<3x4xf32>], outputs = [dense<"0x408E17C078654240B0924E409E129640F35919C05158E13F5E17194075B41240"> : tensor<2x4xf32>]} {
  %y0 = "tf.MatMul"(%x0, %x1) {} : (tensor<2x3xf32>, tensor<3x4xf32>) -> (tensor<2x4xf32>)
  return %y0 : tensor<2x4xf32>
}
func.func @MatMul_237(%x0: tensor<3x2xf32>, %x1: tensor<4x3xf32>) -> (tensor<2x4xf32>) attributes {inputs = [dense<"0x34D5B3BF67FCF13FA2A5C73F2F0EA53F5EF0A3BD6B0689BF"> : tensor<3x2xf32>, dense<"0x17909A3FF2D8D83F8C7B6FBFAF791F3E027C6ABE4DAEDC3F2E42EBBF08936D3F853CEA3E187AF1BF267B603FEFCFF7BF"> : tensor<4x3xf32>], outputs = [dense<"0xB7A8823F0DC736BFB28E7F408C8A8540B900AF40A759ECBFDB2231C008FDB9BE"> : tensor<2x4xf32>]} {
  %y0 = "tf.MatMul"(%x0, %x1) {transpose_a = true, transpose_b = true} : (tensor<3x2xf32>, tensor<4x3xf32>) -> (tensor<2x4xf32>)
  return %y0 : tensor<2x4xf32>
}
func.func @MatMul_238(%x0: tensor<2x0xf32>, %x1: tensor<0x2xf32>) -> (tensor<2x2xf32>) attributes {inputs = [dense<> : tensor<2x0xf32>, dense<> : tensor<0x2xf32>], outputs = [dense<"0x00000000000000000000000000000000"> : tensor<2x2xf32>]} {
  %y0 = "tf.MatMul"(%x0, %x1) {} : (tensor<2x0xf32>, tensor<0x2xf32>) -> (tensor<2x2xf32>)
  return %y0 : tensor<2x2xf32>
}
func.func @MatMul_239(%x0: tensor<1x2xi32>, %x1: tensor<2x1xi32>) -> (tensor<1x1xi32>) attributes {inputs = [dense<[[1, -2]]> : tensor<1x2xi32>, dense<[[3], [4]]> : tensor<2x1xi32>], outputs = [dense<[[-5]]> : tensor<1x1xi32>]} {
  %y0 = "tf.MatMul"(%x0, %x1) {} : (tensor<1x2xi32>, tensor<2x1xi32>) -> (tensor<1x1xi32>)
  return %y0 : tensor<1x1xi32>
}
func.func @BatchMatMulV2_240(%x0: tensor<2x1x2x3xf32>, %x1: tensor<3x2x3xf32>) -> (tensor<2x3x2x2xf32>) attributes {inputs = [dense<"0x2712843FF709513D8CB3DB3F6F2ADEBF23C1AE3FCFDADDBF346D1FBF8ABF8EBEB09FEE3FD1E67E3E33EC76BF154384BF"> : tensor<2x1x2x3xf32>, dense<"0x72B7C63FD85A8CBF5E3AC0BFD2BF58BF4A61B03E018E5D3E69929E3FA2B5773E1CA858BF6763B2BEC0E0A23FE98A013F3A0CEB3FDABA05BF2B7F573E555BC03E3A53B23F7E84B5BF"> : tensor<3x2x3xf32>], outputs = [dense<"0xDE1184BFDA24F8BEF059CBBFA24DC83F08EE25BE74F1123F6CC8B4BE8683BB3F4BAC0E4022D7FCBF517C88C0DB4D6D40AC7D5DC03AA7553F82BC3F40304044BF02AB1AC049394E3FC115733FC921EBBF8B091BBFA60751C0F2563E3F103E5C3E"> : tensor<2x3x2x2xf32>]} {
  %y0 = "tf.BatchMatMulV2"(%x0, %x1) {adj_y = true} : (tensor<2x1x2x3xf32>, tensor<3x2x3xf32>) -> (tensor<2x3x2x2xf32>)
  return %y0 : tensor<2x3x2x2xf32>
}
func.func @BatchMatMulV2_241(%x0: tensor<1x3x2xcomplex<f32>>, %x1: tensor<3x2xcomplex<f32>>) -> (tensor<1x2x2xcomplex<f32>>) attributes {inputs = [dense<"0x8277BFBE3CE7FABF24E6D13F57310ABF23F3E9BFCEBDD7BFC239A53FFF461C3F224BADBE1A9467BF11DCA83F06844F3F"> : tensor<1x3x2xcomplex<f32>>, dense<"0xF139E33F64B036BDD411BFBFDFF2F33F39C4BA3F65278D3FEA8DE1BFE5BA43BF972EF4BEE8AF6BBF9ED28FBEE4EAB93F"> : tensor<3x2xcomplex<f32>>], outputs = [dense<"0x957283C06C807440A057E73D65A0BEC0F6B88340B406173F6028ADC0DEAA9140"> : tensor<1x2x2xcomplex<f32>>]} {
  %y0 = "tf.BatchMatMulV2"(%x0, %x1) {adj_x = true} : (tensor<1x3x2xcomplex<f32>>, tensor<3x2xcomplex<f32>>) -> (tensor<1x2x2xcomplex<f32>>)
  return %y0 : tensor<1x2x2xcomplex<f32>>
}
func.func @Einsum_242(%x0: tensor<2x3x2xf32>, %x1: tensor<2x3x4xf32>) -> (tensor<4x2x2xf32>) attributes {inputs = [dense<"0xB23AC33F576A2F3DF1701FBFCF65FD3F4C793CBF8673A2BF399CC23F6DEA9F3F33EB2B3F31B5EA3F43F7D93FDB347E3F"> : tensor<2x3x2xf32>, dense<"0xDBADB83FFC7581BF88AEB7BFB2242E3FF6C45B3F0A78AABF12E6D5BE0B0DD23F5F7F7B3E956EA03E069B9CBF9C2CD53D2FFABF3D0777D2BF31C1F63FDB37923EFAB7FCBFAD988B3F3EDFF43FC70DB83E61A538BFFDFE9FBFD2AA303FE21A9CBF"> : tensor<2x3x4xf32>], outputs = [dense<"0x5118BE3FC08BB93FC1571AC06A0587C04DA171BFB1F544C0B25879C0A0D8A5BF018E83BF120E2A3FE081AC406840D34011807ABD54534940C658B3BF6AC147BE"> : tensor<4x2x2xf32>]} {
  %y0 = "tf.Einsum"(%x0, %x1) {equation = "bic,bid->dbc"} : (tensor<2x3x2xf32>, tensor<2x3x4xf32>) -> (tensor<4x2x2xf32>)
  return %y0 : tensor<4x2x2xf32>
}
func.func @Einsum_243(%x0: tensor<2x1x3xf32>, %x1: tensor<2x3x2xf32>) -> (tensor<2x2xf32>) attributes {inputs = [dense<"0xD41A9F3EC662D13EB8C2EC3F0C00DBBFC0F8E3B8B1F4793F"> : tensor<2x1x3xf32>, dense<"0x8942A5BF453DE5BE29CCDFBF504D673F1610D3BF29DAD6BE5C3EBF3F67EAE2BD2F43D33F4A26883F58A5D43F08C5BEBF"> : tensor<2x3x2xf32>], outputs = [dense<"0x48C996C01690ED3FB894743F44CF0CC0"> : tensor<2x2xf32>]} {
  %y0 = "tf.Einsum"(%x0, %x1) {equation = "...i,...ij->..."} : (tensor<2x1x3xf32>, tensor<2x3x2xf32>) -> (tensor<2x2xf32>)
  return %y0 : tensor<2x2xf32>
}
func.func @Einsum_244(%x0: tensor<3x2x3xf32>) -> (tensor<2x3xf32>) attributes {inputs = [dense<"0xF655DABF33FEDBBF78DABC3FA449093F6FAD60BC0A44ACBF2EE7313FA6593ABFE4F0573F736222BEBBC5F43C114F943FAA83D0BF234CA13E05049BBF1AC49D3F1EBF36BD4636FA3F"> : tensor<3x2x3xf32>], outputs = [dense<"0xF655DABFA6593ABF05049BBFA449093FBBC5F43C4636FA3F"> : tensor<2x3xf32>]} {
  %y0 = "tf.Einsum"(%x0) {equation = "iji->ji"} : (tensor<3x2x3xf32>) -> (tensor<2x3xf32>)
  return %y0 : tensor<2x3xf32>
}
func.func @Cross_245(%x0: tensor<2x3xf32>, %x1: tensor<2x3xf32>) -> (tensor<2x3xf32>) attributes {inputs = [dense<"0x4155A2BFD810ED3FCC119A3F968399BD8987A03F72A2D23E"> : tensor<2x3xf32>, dense<"0x0ED81E3F47CFD33FE094DEBF9383AB3F180BF2BE2CA432BF"> : tensor<2x3xf32>], outputs = [dense<"0xF1CBA6C0A8AFBABFF1DB4FC0B3402EBF8C75FF3EEC90D2BF"> : tensor<2x3xf32>]} {
  %y0 = "tf.Cross"(%x0, %x1) {} : (tensor<2x3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return %y0 : tensor<2x3xf32>
}
func.func @FFT_246(%x0: tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>) attributes {inputs = [dense<"0x14F1FC3F25FF0CBF34F88F3FF710A9BE06FE6CBD849D293E01759EBE8057C6BF784BC13F2792BEBE008DD3BF97D8FFBFBA6B553FF13E7A3F130C943F1429B43F4530993FF2DDB8BF78FA35BF37AD503F17E1973FA067A43FC0A18CBF34B2F63F"> : tensor<3x4xcomplex<f32>>], outputs = [dense<"0x0CF22E40D0F310C0233650405CA409C0302E8D3FDC4FBF3F848B503F62C4373F6780EC3F00B6653C08B62EC012D5BA3F20C13540722A993FD2A58240461785C0C0E4123F3F4925406A0C8DBF0B7547C0162C864091BF39C0C6AA8F3F87D015C0"> : tensor<3x4xcomplex<f32>>]} {
  %y0 = "tf.FFT"(%x0) {} : (tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>)
  return %y0 : tensor<3x4xcomplex<f32>>
}
func.func @IFFT_247(%x0: tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>) attributes {inputs = [dense<"0x14F1FC3F25FF0CBF34F88F3FF710A9BE06FE6CBD849D293E01759EBE8057C6BF784BC13F2792BEBE008DD3BF97D8FFBFBA6B553FF13E7A3F130C943F1429B43F4530993FF2DDB8BF78FA35BF37AD503F17E1973FA067A43FC0A18CBF34B2F63F"> : tensor<3x4xcomplex<f32>>], outputs = [dense<"0x0CF22E3FD0F310BF848B503E62C4373E302E8D3EDC4FBF3E2336503F5CA409BF6780EC3E00B6653BD2A5823F461785BF20C1353F722A993E08B62EBF12D5BA3EC0E4123E3F49253FC6AA8F3E87D015BF162C863F91BF39BF6A0C8DBE0B7547BF"> : tensor<3x4xcomplex<f32>>]} {
  %y0 = "tf.IFFT"(%x0) {} : (tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>)
  return %y0 : tensor<3x4xcomplex<f32>>
}
func.func @FFT2D_248(%x0: tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>) attributes {inputs = [dense<"0x14F1FC3F25FF0CBF34F88F3FF710A9BE06FE6CBD849D293E01759EBE8057C6BF784BC13F2792BEBE008DD3BF97D8FFBFBA6B553FF13E7A3F130C943F1429B43F4530993FF2DDB8BF78FA35BF37AD503F17E1973FA067A43FC0A18CBF34B2F63F"> : tensor<3x4xcomplex<f32>>], outputs = [dense<"0xB8F5A44028D9A93E681814BFDEAE73C0192C0241A02658BEF4A1C040FE06B9C03CA033BF0F5395C0C11D1241E36BB33DDC73913F543A61408D3457C0E6B8B33FC3D26F4076701DC002639A3F95D92EC085D2BEC0C17F963F936B5ABE6802D140"> : tensor<3x4xcomplex<f32>>]} {
  %y0 = "tf.FFT2D"(%x0) {} : (tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>)
  return %y0 : tensor<3x4xcomplex<f32>>
}
func.func @IFFT2D_249(%x0: tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>) attributes {inputs = [dense<"0x14F1FC3F25FF0CBF34F88F3FF710A9BE06FE6CBD849D293E01759EBE8057C6BF784BC13F2792BEBE008DD3BF97D8FFBFBA6B553FF13E7A3F130C943F1429B43F4530993FF2DDB8BF78FA35BF37AD503F17E1973FA067A43FC0A18CBF34B2F63F"> : tensor<3x4xcomplex<f32>>], outputs = [dense<"0x4BF2DB3EE076E23CF96B003FFDB3F6BE22902D3FC01990BCE07545BD9474A2BED8E19F3E4BEB51BE069D91BCF1560B3F076EFEBE56AAC83D56D9CD3D1C2269BE4F806FBD6B19C7BE5F788FBE32A1EF3DD2EFC13DE226963E56D2423F8D3AEF3B"> : tensor<3x4xcomplex<f32>>]} {
  %y0 = "tf.IFFT2D"(%x0) {} : (tensor<3x4xcomplex<f32>>) -> (tensor<3x4xcomplex<f32>>)
  return %y0 : tensor<3x4xcomplex<f32>>
}
func.func @FFT3D_250(%x0: tensor<2x2x3xcomplex<f32>>) -> (tensor<2x2x3xcomplex<f32>>) attributes {inputs = [dense<"0x5105B03F2FC3903E0F6E9BBE87F3CFBFC299F53FF073DEBE15AEF23F9E3EDABF79F9703C803DC3BDBFC3813FD35992BE88E2D33F8B2F9CBE3767C3BD3DBEB03E3142BA3FB12EC1BFFD674E3FF516DE3F850553BFB8773C3FB809893FACC6A53F"> : tensor<2x2x3xcomplex<f32>>], outputs = [dense<"0x12B81F412A5AC8BF944D7740422CD24006815640C7579FC08DD10140D49E9DC048C5BE3EDE4E49401D43B5BF4CC3CF3F206EEC3FC61DC5C03C37D9BF3040B2BFDECF1140649380BF8AC3F2BF6C73B140D88C8CC07B0E944082780B4024AFF43F"> : tensor<2x2x3xcomplex<f32>>]} {
  %y0 = "tf.FFT3D"(%x0) {} : (tensor<2x2x3xcomplex<f32>>) -> (tensor<2x2x3xcomplex<f32>>)
  return %y0 : tensor<2x2x3xcomplex<f32>>
}
func.func @IFFT3D_251(%x0: tensor<2x2x3xcomplex<f32>>) -> (tensor<2x2x3xcomplex<f32>>) attributes {inputs = [dense<"0x5105B03F2FC3903E0F6E9BBE87F3CFBFC299F53FF073DEBE15AEF23F9E3EDABF79F9703C803DC3BDBFC3813FD35992BE88E2D33F8B2F9CBE3767C3BD3DBEB03E3142BA3FB12EC1BFFD674E3FF516DE3F850553BFB8773C3FB809893FACC6A53F"> : tensor<2x2x3xcomplex<f32>>], outputs = [dense<"0x6EF5543F729105BEB0008F3E0A75D4BE63DEA43E811D0C3F67172D3E1B29D2BED2AEF1BD32820A3E605CFE3C9434863EC09E1D3E306903BF7F6A423E306FABBD7ECF10BEE8AAEDBDB1D721BEE799EC3E03F6393E6E1F233E7666BBBEA468C53E"> : tensor<2x2x3xcomplex<f32>>]} {
  %y0 = "tf.IFFT3D"(%x0) {} : (tensor<2x2x3xcomplex<f32>>) -> (tensor<2x2x3xcomplex<f32>>)
  return %y0 : tensor<2x2x3xcomplex<f32>>
}
func.func @RFFT_252(%x0: tensor<2x7xf32>, %x1: tensor<1xi32>) -> (tensor<2x4xcomplex<f32>>) attributes {inputs = [dense<"0x8829CB3FB3A3AA3E8468EBBF0190583F6D5D8D3EDDE3A63FB3BA033E8861A03F2278FE3F290819BFE16FA8BF9AD9DDBEC58F813F15EB78BE"> : tensor<2x7xf32>, dense<[6]> : tensor<1xi32>], outputs = [dense<"0x947620400000000040D8154000082B40DC59194062C77DBF365E1DC00000000013FFF33F00000000A6B492407DE133BF0E1586BFE3CF7CBFF930BBBF00000000"> : tensor<2x4xcomplex<f32>>]} {
  %y0 = "tf.RFFT"(%x0, %x1) {} : (tensor<2x7xf32>, tensor<1xi32>) -> (tensor<2x4xcomplex<f32>>)
  return %y0 : tensor<2x4xcomplex<f32>>
}
func.func @RFFT2D_253(%x0: tensor<3x5xf32>, %x1: tensor<2xi32>) -> (tensor<2x3xcomplex<f32>>) attributes {inputs = [dense<"0xA100B53EDFCABEBFEC8C673F143261BF60679EBF95D4B93FDFEA833E26F87DBDA132CC3F2EF6D3BFB6DC483F692530BFB130A6BF6BFE323F67780CBF"> : tensor<3x5xf32>, dense<[2, 5]> : tensor<2xi32>], outputs = [dense<"0x5A5143BF0000000004F83ABFB8B1D3BF0C01B4407CFB5ABF56F07BC00000000008E293BE90A31A3DE828FABE4A7D9140"> : tensor<2x3xcomplex<f32>>]} {
  %y0 = "tf.RFFT2D"(%x0, %x1) {} : (tensor<3x5xf32>, tensor<2xi32>) -> (tensor<2x3xcomplex<f32>>)
  return %y0 : tensor<2x3xcomplex<f32>>
}
func.func @IRFFT_254(%x0: tensor<2x4xcomplex<f32>>, %x1: tensor<1xi32>) -> (tensor<2x7xf32>) attributes {inputs = [dense<"0xC92F2EBF55CC683EBB29E33F971A8EBF91F599BFBB886C3E0674473DEEC7F9BF8BB4F3BF011B5A3F045BACBFE4F35D3F764FC43FD48C153F4118943F8905E43E"> : tensor<2x4xcomplex<f32>>, dense<[7]> : tensor<1xi32>], outputs = [dense<"0x9411A43D825C353F00BB273CB72E1EBDC789C0BF353F533EF71A12BECE78E53DA6CEA8BFC6ACE3BE3766313EE529C03E0F679CBEF3BEFDBE"> : tensor<2x7xf32>]} {
  %y0 = "tf.IRFFT"(%x0, %x1) {} : (tensor<2x4xcomplex<f32>>, tensor<1xi32>) -> (tensor<2x7xf32>)
  return %y0 : tensor<2x7xf32>
}
func.func @IRFFT2D_255(%x0: tensor<3x3xcomplex<f32>>, %x1: tensor<2xi32>) -> (tensor<3x4xf32>) attributes {inputs = [dense<"0xD741DABFFB16BABF14D781BFEDE63FBF8553983E91195D3F9CB4D8BE0A5ECD3F78EAFB3F370E22BF27F5D83F2BA985BF052CB2BFECC1A43F423DB83E660BAE3E9DEC483FA3C9BFBD"> : tensor<3x3xcomplex<f32>>, dense<[3, 4]> : tensor<2xi32>], outputs = [dense<"0x28C7203E4FB9B3BEB2CA8FBE23D732BF93D1A4BE101C58BE6A96FC3D1ECA553D90B631BF8B57DF3E4A26A03E4B916ABE"> : tensor<3x4xf32>]} {
  %y0 = "tf.IRFFT2D"(%x0, %x1) {} : (tensor<3x3xcomplex<f32>>, tensor<2xi32>) -> (tensor<3x4xf32>)
  return %y0 : tensor<3x4xf32>
}
func.func @Conv2D_256(%x0: tensor<1x5x4x2xf32>, %x1: tensor<2x3x2x3xf32>) -> (tensor<1x3x4x3xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<"0xD37DFDBF405435BFE442FB3FC3F370BFC250A93FA65DA7BF23E7B03EA1B4EA3FA5B55D3F2405F63F28B1983EA677F73F6E91AC3F8D768E3F25E8C63FB6A5063F2C1513BF93B0E73D24088CBF431A8E3F78EBA8BFF5199E3EC20A133E4A07303F805E853FA4C4C7BF0CE1FF3EE637B0BE71E2E93EE2A3463FEC0FAF3EB0796E3F020CA43DED1718BE43595ABFA2AC8ABF"> : tensor<2x3x2x3xf32>], outputs = [dense<"0x46D5BBC0F4BE80C0C81C0BC164308B40130AE4C00037543EBD749D40C66F49C0387ABEC02B8119C0821B0B40CA6F13C1E64C9CC01E6D49C0040ABFC0BAB1A940E43FCDC04ADD7F401ECAA94027A04140B542B4BF28E1AB3FBB278A409E304EC0CA8A6BBF888F6EC007BEE5BFBE8237BF5C262CBF0E33D3C0C04E2840D80123409BB63EC0982D12BF6EF9B83FFFA55EBF"> : tensor<1x3x4x3xf32>]} {
  %y0 = "tf.Conv2D"(%x0, %x1) {strides = [1, 2, 1, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>, tensor<2x3x2x3xf32>) -> (tensor<1x3x4x3xf32>)
  return %y0 : tensor<1x3x4x3xf32>
}
func.func @Conv2D_257(%x0: tensor<1x5x4x2xf32>, %x1: tensor<2x3x2x3xf32>) -> (tensor<1x3x2x3xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<"0x46FD473F8F68483FB7E99BBFAD94F13F26422F3FF5B8FF3D89AEAE3F67D95CBD440FC5BDEA8677BF030FB0BF11B3583F502FB03FE210363FA75306BF2F149B3E66DE813E9785DF3F100BE6BE9CA1ABBF59FDC03FDB19CA3FBB49E7BF61829ABFF18D0B3F83E3933F9A81DA3E05E89DBF7CC4C3BF16B6C33C948AA13F92DC90BF3588D9BF8F14513E25CA9DBFA37ADDBF"> : tensor<2x3x2x3xf32>], outputs = [dense<"0x78A371C1AE0E53C038BED140C61D87C0EB7633C178F3AEBFDAE2BD3F89FFE5C029BBE3C00A1CF64084CD74C0D602EAC0889AF5C07A1C82C0F980754072B387404E375440707E69BF"> : tensor<1x3x2x3xf32>]} {
  %y0 = "tf.Conv2D"(%x0, %x1) {strides = [1, 1, 1, 1], dilations = [1, 2, 1, 1], padding = "VALID"} : (tensor<1x5x4x2xf32>, tensor<2x3x2x3xf32>) -> (tensor<1x3x2x3xf32>)
  return %y0 : tensor<1x3x2x3xf32>
}
func.func @Conv2D_258(%x0: tensor<1x5x4x2xf32>, %x1: tensor<2x3x2x3xf32>) -> (tensor<1x3x3x3xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<"0x56E98B3FD077A43F7335D0BEA6DD52BF6C3A64BF825D0EBFC1819D3EEFE6E33D581F14BF16B80C3F61FC333FE8B56E3EECD1E6BEBEC0FD3E8737BC3E258223BFAC8549BF2D633B3E6D13E63E4BEAE23EA0F2EFBE78B4863ECCB6F83FE26793BEA09FAF3FBE5CD6BFEB1DC03F4F27E23FEBD973BFD8CDF9BFF1318BBD8A73A2BFA779F13F219FCB3F45DCEB3F9DB9D43E"> : tensor<2x3x2x3xf32>], outputs = [dense<"0x6078103EB4D08740988583C0E4552F3F2CF6D43F077EF9C07C0C23C084BBBE400ABFF9BF88509C400BA66940B221C8C0706010BDE5DD3C3F799E89C084363F400A16424042827B4006B1C5C04E731640FC3847C03DF2EAC0BF5590C01B8492404C26413F96D809C0308C9A40"> : tensor<1x3x3x3xf32>]} {
  %y0 = "tf.Conv2D"(%x0, %x1) {strides = [1, 2, 1, 1], padding = "EXPLICIT", explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0]} : (tensor<1x5x4x2xf32>, tensor<2x3x2x3xf32>) -> (tensor<1x3x3x3xf32>)
  return %y0 : tensor<1x3x3x3xf32>
}
func.func @Conv2D_259(%x0: tensor<1x5x4x2xf32>, %x1: tensor<2x2x1x4xf32>) -> (tensor<1x3x4x4xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<"0x3063783DFE59AA3F5E011C3F0CBD80BFBD5ADE3FB6FD76BE900F8C3F3AE1753B211FA2BF8DF850BFAC64983E6EC8B6BF5AF7F8BF0A6487BEB53E863F4ACBE93E"> : tensor<2x2x1x4xf32>], outputs = [dense<"0x15F299C0328D40BF9CA3D0BE8DC36040BCF5A8C0B67254C0DC7B323F1ADFF2BFEE3A33C0C26BECBF5A34093FD860013F049D263F3AECCDBF77D2BEBD5BBEA23DDA6758C028D135BE132628402D9B1E3F83D4AAC0449B0AC076127540BF0F57C0642317C033A458C07A6EFB3FAFDFF5BF33E700C0D9A0BB3EFE6AF43D2C09B4BFEEC93CC048A5A7BFEEA38F3ED5EE7FBFC35351BF907106C0EEFDBDBF1A6F963E30234140CFDD78BFA4F91FC05D97983F4F8AD93D1432154035DE7CBFDBABD03F"> : tensor<1x3x4x4xf32>]} {
  %y0 = "tf.Conv2D"(%x0, %x1) {strides = [1, 2, 1, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>, tensor<2x2x1x4xf32>) -> (tensor<1x3x4x4xf32>)
  return %y0 : tensor<1x3x4x4xf32>
}
func.func @Conv2D_260(%x0: tensor<1x5x4x2xf64>, %x1: tensor<2x2x2x1xf64>) -> (tensor<1x3x4x1xf64>) attributes {inputs = [dense<"0x000000E07936EFBF000000C09059FBBF00000000DEDAFEBF00000000ED78D43F00000060D9C4F3BF000000E0216FFE3F000000E0171FF9BF00000080D187C8BF0000006093F7DABF00000000CF21F1BF000000403AD7EF3F000000E0EA64E23F000000C0A0E5EC3F000000A043B3FABF000000C04DD9E2BF000000201F4FB43F0000004067C2D2BF000000A08566FDBF000000E00D95F3BF000000A0487BFC3F000000207598F5BF000000800688F63F00000020E59DF43F000000202CD4DBBF00000020C001C1BF0000002072BCF43F000000C0BA20E73F000000807C90F53F00000060767CF03F00000080957BE83F000000002B6EFA3F00000040DFA8F43F000000A03C8AF4BF00000020D0C5EF3F00000020D073FABF000000E015FBD2BF000000E0776EDABF00000080AD0FF3BF00000020A306FC3F000000C02DEFF9BF"> : tensor<1x5x4x2xf64>, dense<"0xA42B651E5F82E6BF0030D0148DCEEB3F0093E0C2CAB6AFBFF41B1085D4F7FF3FA050FAA980AAF13FC0A8D2C61029F53F98EF35F819C7EEBFF800CEA0CC40F6BF"> : tensor<2x2x2x1xf64>], outputs = [dense<"0xB11BA6089A6D0DC0555BA8BF3AA52140FCA982ECC0B8F73F239EE524EE1DD93F559D09EF28D5F33F3A139EF539521740001402F49ECD85BF1620C23C95FA0140A6A84DF60C69F43F17ABC0C80A31F7BF6543A92BF85D10C0A0732489F91F05C0"> : tensor<1x3x4x1xf64>]} {
  %y0 = "tf.Conv2D"(%x0, %x1) {strides = [1, 2, 1, 1], padding = "SAME"} : (tensor<1x5x4x2xf64>, tensor<2x2x2x1xf64>) -> (tensor<1x3x4x1xf64>)
  return %y0 : tensor<1x3x4x1xf64>
}
func.func @DepthwiseConv2dNative_261(%x0: tensor<1x5x4x2xf32>, %x1: tensor<3x2x2x2xf32>) -> (tensor<1x3x2x4xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<"0xD7F499BFABB88ABE1A0D473D2A5C9CBFEC548F3F02A3BC3F30693CBFB11F043D7947C13E1BB7633F7E7EB4BF566360BF313E6C3F69A88B3EB2C5CC3F789255BEC441BFBEF92246BF898989BF7D621A3F27F670BF2D7CB93F26DB6ABF3085313F"> : tensor<3x2x2x2xf32>], outputs = [dense<"0xCE533BC076ACBF3EA8E66240A59B973FF25FD9BF641B45C0965DA2BF720825C046B97FBEAEB60840E46C1540AF068940B16040C0032CBBBEFD7A9AC019451040144585BF55C6FBBE9D6C33C07E4716C09B8A0440200111409BC4E9BFB889FA3E"> : tensor<1x3x2x4xf32>]} {
  %y0 = "tf.DepthwiseConv2dNative"(%x0, %x1) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>, tensor<3x2x2x2xf32>) -> (tensor<1x3x2x4xf32>)
  return %y0 : tensor<1x3x2x4xf32>
}
func.func @Conv2DBackpropInput_262(%x0: tensor<4xi32>, %x1: tensor<3x2x2x4xf32>, %x2: tensor<1x3x2x4xf32>) -> (tensor<1x5x4x2xf32>) attributes {inputs = [dense<[1, 5, 4, 2]> : tensor<4xi32>, dense<"0x8ABCA73EF595713FBD54973F7251B53E8725BDBFFD1FD5BF6A3135BFFDE8DA3F3451E0BD8E7BCA3FE02B25BED79E823F26AD73BD0CB6553F5B353BBF6B9CC73F39EA6FBF64D6FCBF4979623FCDD7343FC6AA203FB8E93F3F4AABB03E28FAC4BFBE432D3F1E9FFCBF6B62A2BF810AA2BE7919F9BE0017C3BF409795BE0A2BFD3E74F4FABEE380553F94C489BF895CB6BF9ADF7E3F11C72C3F19A690BEA3F9B9BFB69C273F66F47F3FB50FACBF51D8413FDFD313BF6D8AD43FCFC9803F04B367BF"> : tensor<3x2x2x4xf32>, dense<"0x21A48B3EB48A033F1174CA3F46F7A8BF604BB3BF0896C1BFFCDCD8BFD4350C3E4925ABBF1D459D3F646CF4BF086700BF5883DBBD342391BF528D13BF48EE8DBF74685FBFD88EDA3FF69FA9BEA4BFE9BE6EAFE33ECE14283F891F243F799AD4BF"> : tensor<1x3x2x4xf32>], outputs = [dense<"0x39C84DBFDA8B484038C51AC0C2F601C05B793940BBB933C045928440AC27634025CD9EBF16D820401A0F0CBF9071A640DB1290BFB9F0C9BF769737C0F6ECB8C076EC4DC0FA8F473EA4A43FBF048969BF6A04863F7416173F09D64F406842B33FC81AA74004AFAABFF8939D4091901640727D0F40269284C046F004C0F4D07BC0D6E94AC09708A93F385459C0CDA213C0477814C0641B63405028A4BF42710EC0"> : tensor<1x5x4x2xf32>]} {
  %y0 = "tf.Conv2DBackpropInput"(%x0, %x1, %x2) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<4xi32>, tensor<3x2x2x4xf32>, tensor<1x3x2x4xf32>) -> (tensor<1x5x4x2xf32>)
  return %y0 : tensor<1x5x4x2xf32>
}
func.func @Conv2DBackpropFilter_263(%x0: tensor<1x5x4x2xf32>, %x1: tensor<4xi32>, %x2: tensor<1x3x2x4xf32>) -> (tensor<3x2x2x4xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<[3, 2, 2, 4]> : tensor<4xi32>, dense<"0x21A48B3EB48A033F1174CA3F46F7A8BF604BB3BF0896C1BFFCDCD8BFD4350C3E4925ABBF1D459D3F646CF4BF086700BF5883DBBD342391BF528D13BF48EE8DBF74685FBFD88EDA3FF69FA9BEA4BFE9BE6EAFE33ECE14283F891F243F799AD4BF"> : tensor<1x3x2x4xf32>], outputs = [dense<"0xAD37853F90C68BBFA81D7D3F29351CC03ADC513F53AD52402E5444406E65063F07EB94BFF9B086405CAF3DBF7CDB3AC00685B0BF34FC7040751743BFC5B848C0B0063C4040C9983D321F03402E17814000230EC0EC48D6C0624C8AC006C35940A096AC40CE4150C050013840088D23BF0D261CC0122AC83F039150C010F6FB3FE703A8BF497C3AC0575722C092C3CABEB0236C3EEEB32C407A1AE4BFBC7BA0BE106540BD148AD53EF442753EFAA665C0A489F2BFC407BC3E84C222C0A0C336C0"> : tensor<3x2x2x4xf32>]} {
  %y0 = "tf.Conv2DBackpropFilter"(%x0, %x1, %x2) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>, tensor<4xi32>, tensor<1x3x2x4xf32>) -> (tensor<3x2x2x4xf32>)
  return %y0 : tensor<3x2x2x4xf32>
}
func.func @DepthwiseConv2dNativeBackpropInput_264(%x0: tensor<4xi32>, %x1: tensor<3x2x2x2xf32>, %x2: tensor<1x3x2x4xf32>) -> (tensor<1x5x4x2xf32>) attributes {inputs = [dense<[1, 5, 4, 2]> : tensor<4xi32>, dense<"0xFC44E03FB114F3BFBF5EA1BF4B2584BF67A66D3F565ED63D18EB11BE1C108EBFA84F833FA10AC4BF7E5C81BF43DB9C3F748248BE41EEC03F4535D03E323F943FAE0CA0BF56303CBF8A81FCBE9714BEBCD68CE1BD491AA53F9253A7BFF6F5B33F"> : tensor<3x2x2x2xf32>, dense<"0x21A48B3EB48A033F1174CA3F46F7A8BF604BB3BF0896C1BFFCDCD8BFD4350C3E4925ABBF1D459D3F646CF4BF086700BF5883DBBD342391BF528D13BF48EE8DBF74685FBFD88EDA3FF69FA9BEA4BFE9BE6EAFE33ECE14283F891F243F799AD4BF"> : tensor<1x3x2x4xf32>], outputs = [dense<"0xE0D601BF08D54DC0FB98383F3CBA62BF301E613FA3A5F03FE95600C0D0C707BF0EA2ACC033400B4098B3F5BE321046C050859A408C0A2D40DEF000C0C2156E40C73850C01859A83FBF470740BAC0ADBFE536D03F05BC46BF3B13D8BFF861C2BFBF1880C02BD3EB3FA9E28C3F07141640E4EBFF3E2EB69B3F231E78BFEB53723F6CAA60C0600866BE41A62F40D0D929BF32A40CBFD2BB2BC06E0D673FA2DCD4BF"> : tensor<1x5x4x2xf32>]} {
  %y0 = "tf.DepthwiseConv2dNativeBackpropInput"(%x0, %x1, %x2) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<4xi32>, tensor<3x2x2x2xf32>, tensor<1x3x2x4xf32>) -> (tensor<1x5x4x2xf32>)
  return %y0 : tensor<1x5x4x2xf32>
}
func.func @DepthwiseConv2dNativeBackpropFilter_265(%x0: tensor<1x5x4x2xf32>, %x1: tensor<4xi32>, %x2: tensor<1x3x2x4xf32>) -> (tensor<3x2x2x2xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<[3, 2, 2, 2]> : tensor<4xi32>, dense<"0x21A48B3EB48A033F1174CA3F46F7A8BF604BB3BF0896C1BFFCDCD8BFD4350C3E4925ABBF1D459D3F646CF4BF086700BF5883DBBD342391BF528D13BF48EE8DBF74685FBFD88EDA3FF69FA9BEA4BFE9BE6EAFE33ECE14283F891F243F799AD4BF"> : tensor<1x3x2x4xf32>], outputs = [dense<"0xAD37853F90C68BBF2D5444406E65063F07EB94BFFAB08640741743BFC5B848C0AF063C406AC9983D634C8AC006C35940A096AC40CE4150C0039150C011F6FB3FE703A8BF497C3AC0781AE4BFBC7BA0BE186540BD0E8AD53E84C222C0A0C336C0"> : tensor<3x2x2x2xf32>]} {
  %y0 = "tf.DepthwiseConv2dNativeBackpropFilter"(%x0, %x1, %x2) {strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>, tensor<4xi32>, tensor<1x3x2x4xf32>) -> (tensor<3x2x2x2xf32>)
  return %y0 : tensor<3x2x2x2xf32>
}
func.func @Conv3D_266(%x0: tensor<1x3x2x3x1xf32>, %x1: tensor<2x2x2x1x2xf32>) -> (tensor<1x2x2x2x2xf32>) attributes {inputs = [dense<"0x1331C73F9255D9BF2F31FBBF913854BF5446CBBEBFDEF03F5570DBBF3E07903F9C51C9BD3881BDBF3E2209BFF7E9F3BE774A83BF4F9252BF9901A4BE87ADEC3FD28128BE1978E63F"> : tensor<1x3x2x3x1xf32>, dense<"0x1A5EF0BFCC26DEBF1DC2F1BF64ED293FA93D8FBF2F829C3E3B3A973FF9382CBF8F3682BF82D1663FFE71C5BDBA9AB3BF653AD3BF0ADC723FF787B83F8ADDC73F"> : tensor<2x2x2x1x2xf32>], outputs = [dense<"0xE296814042E012C1C5CA1D408B325C4080517740C08C173F2A2543C025836CC0F1A89B3FA87EF43F4DEAB4BF509C8D3F6E554AC0F85F54C04F6558C013FF47C0"> : tensor<1x2x2x2x2xf32>]} {
  %y0 = "tf.Conv3D"(%x0, %x1) {strides = [1, 2, 1, 2, 1], padding = "SAME"} : (tensor<1x3x2x3x1xf32>, tensor<2x2x2x1x2xf32>) -> (tensor<1x2x2x2x2xf32>)
  return %y0 : tensor<1x2x2x2x2xf32>
}
func.func @Conv3DBackpropInputV2_267(%x0: tensor<5xi32>, %x1: tensor<2x2x2x1x2xf32>, %x2: tensor<1x2x2x2x2xf32>) -> (tensor<1x3x2x3x1xf32>) attributes {inputs = [dense<[1, 3, 2, 3, 1]> : tensor<5xi32>, dense<"0x5D4C253D676EB1BFA2768CBFBC5D3EBEA626B43F5ACD193F4B3667BF640A833FF13784BED62CF73F82F791BE00A5AC3F008EF8BF65755F3F89EACFBE1CDA81BB"> : tensor<2x2x2x1x2xf32>, dense<"0x81339ABFEFE8DB3F21C899BF57427C3E245DC73EE685B73FAB8808BE83E7A83FBAC2C33DB2A4E93F72CE5D3F76FFD23F147DE23F02C09A3F0A59C1BFE54AC0BF"> : tensor<1x2x2x2x2xf32>], outputs = [dense<"0x6E871BC06655803F9FA9C7BE74A528C0CFCB0940202858C0523D68404E492A40E434493F553AD04027891340AD2DA4406FB021C06472E3BEBE0010C0C41FBFBE80ABC4BEA0668740"> : tensor<1x3x2x3x1xf32>]} {
  %y0 = "tf.Conv3DBackpropInputV2"(%x0, %x1, %x2) {strides = [1, 2, 1, 2, 1], padding = "SAME"} : (tensor<5xi32>, tensor<2x2x2x1x2xf32>, tensor<1x2x2x2x2xf32>) -> (tensor<1x3x2x3x1xf32>)
  return %y0 : tensor<1x3x2x3x1xf32>
}
func.func @MaxPool3D_268(%x0: tensor<1x3x2x3x1xf32>) -> (tensor<1x2x2x2x1xf32>) attributes {inputs = [dense<"0x1331C73F9255D9BF2F31FBBF913854BF5446CBBEBFDEF03F5570DBBF3E07903F9C51C9BD3881BDBF3E2209BFF7E9F3BE774A83BF4F9252BF9901A4BE87ADEC3FD28128BE1978E63F"> : tensor<1x3x2x3x1xf32>], outputs = [dense<"0x1331C73FBFDEF03F5446CBBEBFDEF03F87ADEC3F1978E63F87ADEC3F1978E63F"> : tensor<1x2x2x2x1xf32>]} {
  %y0 = "tf.MaxPool3D"(%x0) {ksize = [1, 2, 2, 2, 1], strides = [1, 2, 1, 2, 1], padding = "SAME"} : (tensor<1x3x2x3x1xf32>) -> (tensor<1x2x2x2x1xf32>)
  return %y0 : tensor<1x2x2x2x1xf32>
}
func.func @AvgPool3D_269(%x0: tensor<1x3x2x3x1xf32>) -> (tensor<1x2x2x2x1xf32>) attributes {inputs = [dense<"0x1331C73F9255D9BF2F31FBBF913854BF5446CBBEBFDEF03F5570DBBF3E07903F9C51C9BD3881BDBF3E2209BFF7E9F3BE774A83BF4F9252BF9901A4BE87ADEC3FD28128BE1978E63F"> : tensor<1x3x2x3x1xf32>], outputs = [dense<"0xE446FEBE0FC427BE1A804FBF41E4333F8AB227BDB3773D3F4D9D573F1978E63F"> : tensor<1x2x2x2x1xf32>]} {
  %y0 = "tf.AvgPool3D"(%x0) {ksize = [1, 2, 2, 2, 1], strides = [1, 2, 1, 2, 1], padding = "SAME"} : (tensor<1x3x2x3x1xf32>) -> (tensor<1x2x2x2x1xf32>)
  return %y0 : tensor<1x2x2x2x1xf32>
}
func.func @MaxPool_270(%x0: tensor<1x5x4x2xf32>) -> (tensor<1x3x2x2xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>], outputs = [dense<"0xD2B97E3F5727133F062D673F0F79F33FD2B97E3F45DAE33F5871D33F3440B43FD605393FE483AC3F1935E03FFA46A53F"> : tensor<1x3x2x2xf32>]} {
  %y0 = "tf.MaxPool"(%x0) {ksize = [1, 3, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>) -> (tensor<1x3x2x2xf32>)
  return %y0 : tensor<1x3x2x2xf32>
}
func.func @AvgPool_271(%x0: tensor<1x5x4x2xf32>) -> (tensor<1x3x2x2xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>], outputs = [dense<"0x8A2115BF7855F1BE1F771FBF09EBF73C5B4C71BDD561B23E9076FA3E29CE753E9E3716BF44C4553F4DAB803F148341BE"> : tensor<1x3x2x2xf32>]} {
  %y0 = "tf.AvgPool"(%x0) {ksize = [1, 3, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>) -> (tensor<1x3x2x2xf32>)
  return %y0 : tensor<1x3x2x2xf32>
}
func.func @MaxPool_272(%x0: tensor<1x5x4x2xf64>) -> (tensor<1x3x2x2xf64>) attributes {inputs = [dense<"0x000000E07936EFBF000000C09059FBBF00000000DEDAFEBF00000000ED78D43F00000060D9C4F3BF000000E0216FFE3F000000E0171FF9BF00000080D187C8BF0000006093F7DABF00000000CF21F1BF000000403AD7EF3F000000E0EA64E23F000000C0A0E5EC3F000000A043B3FABF000000C04DD9E2BF000000201F4FB43F0000004067C2D2BF000000A08566FDBF000000E00D95F3BF000000A0487BFC3F000000207598F5BF000000800688F63F00000020E59DF43F000000202CD4DBBF00000020C001C1BF0000002072BCF43F000000C0BA20E73F000000807C90F53F00000060767CF03F00000080957BE83F000000002B6EFA3F00000040DFA8F43F000000A03C8AF4BF00000020D0C5EF3F00000020D073FABF000000E015FBD2BF000000E0776EDABF00000080AD0FF3BF00000020A306FC3F000000C02DEFF9BF"> : tensor<1x5x4x2xf64>], outputs = [dense<"0x000000403AD7EF3F000000E0EA64E23F000000C0A0E5EC3F000000E0216FFE3F000000403AD7EF3F000000A0487BFC3F000000002B6EFA3F000000800688F63F000000C0BA20E73F000000807C90F53F00000020A306FC3F00000040DFA8F43F"> : tensor<1x3x2x2xf64>]} {
  %y0 = "tf.MaxPool"(%x0) {ksize = [1, 3, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf64>) -> (tensor<1x3x2x2xf64>)
  return %y0 : tensor<1x3x2x2xf64>
}
func.func @AvgPool_273(%x0: tensor<1x5x4x2xf64>) -> (tensor<1x3x2x2xf64>) attributes {inputs = [dense<"0x000000E07936EFBF000000C09059FBBF00000000DEDAFEBF00000000ED78D43F00000060D9C4F3BF000000E0216FFE3F000000E0171FF9BF00000080D187C8BF0000006093F7DABF00000000CF21F1BF000000403AD7EF3F000000E0EA64E23F000000C0A0E5EC3F000000A043B3FABF000000C04DD9E2BF000000201F4FB43F0000004067C2D2BF000000A08566FDBF000000E00D95F3BF000000A0487BFC3F000000207598F5BF000000800688F63F00000020E59DF43F000000202CD4DBBF00000020C001C1BF0000002072BCF43F000000C0BA20E73F000000807C90F53F00000060767CF03F00000080957BE83F000000002B6EFA3F00000040DFA8F43F000000A03C8AF4BF00000020D0C5EF3F00000020D073FABF000000E015FBD2BF000000E0776EDABF00000080AD0FF3BF00000020A306FC3F000000C02DEFF9BF"> : tensor<1x5x4x2xf64>], outputs = [dense<"0x0000005431A4E2BF00000010AF2ADEBF000000E0E3EEE3BF0000002060FD9E3FABAAAAEA8A29AEBF555555B53A4CD63FABAAAAEAD14EDF3F5555550DC5B9CE3F000000B2F3C6E2BF0000009C88B8EA3F000000A26915F03F000000806230C8BF"> : tensor<1x3x2x2xf64>]} {
  %y0 = "tf.AvgPool"(%x0) {ksize = [1, 3, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf64>) -> (tensor<1x3x2x2xf64>)
  return %y0 : tensor<1x3x2x2xf64>
}
func.func @MaxPool_274(%x0: tensor<1x5x4x2xf32>) -> (tensor<1x3x4x2xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>], outputs = [dense<"0xCFB379BF68C7A33ECB269EBF0F79F33FCB269EBF0F79F33FBFF8C8BF8C3E44BED2B97E3F45DAE33FD2B97E3F45DAE33F29EFA43F3440B43F29EFA43FF978A23DD605393FE483AC3FB3E3833FE483AC3F1935E03FFA46A53F1935E03FFA46A53F"> : tensor<1x3x4x2xf32>]} {
  %y0 = "tf.MaxPool"(%x0) {ksize = [1, 2, 2, 1], strides = [1, 2, 1, 1], padding = "EXPLICIT", explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0]} : (tensor<1x5x4x2xf32>) -> (tensor<1x3x4x2xf32>)
  return %y0 : tensor<1x3x4x2xf32>
}
func.func @MaxPoolV2_275(%x0: tensor<1x5x4x2xf32>, %x1: tensor<4xi32>, %x2: tensor<4xi32>) -> (tensor<1x2x2x2xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<[1, 2, 2, 1]> : tensor<4xi32>, dense<[1, 2, 2, 1]> : tensor<4xi32>], outputs = [dense<"0xD2B97E3F5727133F062D673F0F79F33FD605393F45DAE33F5871D33F3440B43F"> : tensor<1x2x2x2xf32>]} {
  %y0 = "tf.MaxPoolV2"(%x0, %x1, %x2) {padding = "VALID"} : (tensor<1x5x4x2xf32>, tensor<4xi32>, tensor<4xi32>) -> (tensor<1x2x2x2xf32>)
  return %y0 : tensor<1x2x2x2xf32>
}
func.func @MaxPoolGrad_276(%x0: tensor<1x5x4x2xf32>, %x1: tensor<1x3x2x2xf32>, %x2: tensor<1x3x2x2xf32>) -> (tensor<1x5x4x2xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>, dense<"0xD2B97E3F5727133F062D673F0F79F33FD2B97E3F45DAE33F5871D33F3440B43FD605393FE483AC3F1935E03FFA46A53F"> : tensor<1x3x2x2xf32>, dense<"0x21A48B3EB48A033F604BB3BF0896C1BF4925ABBF1D459D3F5883DBBD342391BF74685FBFD88EDA3F6EAFE33ECE14283F"> : tensor<1x3x2x2xf32>], outputs = [dense<"0x00000000000000000000000000000000000000000896C1BF00000000000000000000000000000000413C88BFB48A033F604BB3BF0000000000000000000000000000000000000000000000001D459D3F00000000342391BF0000000000000000000000000000000074685FBFD88EDA3F00000000000000005883DBBDCE14283F0000000000000000000000000000000000000000000000006EAFE33E00000000"> : tensor<1x5x4x2xf32>]} {
  %y0 = "tf.MaxPoolGrad"(%x0, %x1, %x2) {ksize = [1, 3, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>, tensor<1x3x2x2xf32>, tensor<1x3x2x2xf32>) -> (tensor<1x5x4x2xf32>)
  return %y0 : tensor<1x5x4x2xf32>
}
func.func @AvgPoolGrad_277(%x0: tensor<4xi32>, %x1: tensor<1x3x2x2xf32>) -> (tensor<1x5x4x2xf32>) attributes {inputs = [dense<[1, 5, 4, 2]> : tensor<4xi32>, dense<"0x21A48B3EB48A033F604BB3BF0896C1BF4925ABBF1D459D3F5883DBBD342391BF74685FBFD88EDA3F6EAFE33ECE14283F"> : tensor<1x3x2x2xf32>], outputs = [dense<"0x21A48B3DB48A033E21A48B3DB48A033E604BB3BE0896C1BE604BB3BE0896C1BEA75F1EBE189EAA3EA75F1EBE189EAA3ED970BCBE152C11BFD970BCBE152C11BFB73164BE7CB1513EB73164BE7CB1513E905792BC468441BE905792BC468441BE16CDE1BECBB3213F16CDE1BECBB3213F8A19BF3DC07BCBBC8A19BF3DC07BCBBC74685FBED88EDA3E74685FBED88EDA3E6EAFE33DCE14283E6EAFE33DCE14283E"> : tensor<1x5x4x2xf32>]} {
  %y0 = "tf.AvgPoolGrad"(%x0, %x1) {ksize = [1, 3, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<4xi32>, tensor<1x3x2x2xf32>) -> (tensor<1x5x4x2xf32>)
  return %y0 : tensor<1x5x4x2xf32>
}
func.func @ExtractImagePatches_278(%x0: tensor<1x5x4x2xf32>) -> (tensor<1x3x2x8xf32>) attributes {inputs = [dense<"0xCFB379BF86CCDABFF0D6F6BF68C7A33ECB269EBF0F79F33FBFF8C8BF8C3E44BE9BBCD7BE780E89BFD2B97E3F5727133F062D673F1D9AD5BF6ECA16BFF978A23D3A1396BE2D34EBBF6FA89CBF45DAE33FA9C3ACBF3440B43F29EFA43F61A1DEBE010E08BE91E3A53FD605393FE483AC3FB3E3833FACDC433F5871D33FFA46A53FE551A4BF812E7E3F819ED3BFAFD897BEBF73D3BE6C7D98BF1935E03F6E79CFBF"> : tensor<1x5x4x2xf32>], outputs = [dense<"0xCFB379BF86CCDABFCB269EBF0F79F33F9BBCD7BE780E89BF062D673F1D9AD5BFCB269EBF0F79F33F0000000000000000062D673F1D9AD5BF00000000000000003A1396BE2D34EBBFA9C3ACBF3440B43F010E08BE91E3A53FB3E3833FACDC433FA9C3ACBF3440B43F0000000000000000B3E3833FACDC433F0000000000000000E551A4BF812E7E3FBF73D3BE6C7D98BF00000000000000000000000000000000BF73D3BE6C7D98BF000000000000000000000000000000000000000000000000"> : tensor<1x3x2x8xf32>]} {
  %y0 = "tf.ExtractImagePatches"(%x0) {ksizes = [1, 2, 2, 1], rates = [1, 1, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<1x5x4x2xf32>) -> (tensor<1x3x2x8xf32>)
  return %y0 : tensor<1x3x2x8xf32>
}
func.func @BiasAdd_279(%x0: tensor<2x2x1x3xf32>, %x1: tensor<3xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x7861873EF0DCF43F6A97A4BE"> : tensor<3xf32>], outputs = [dense<"0xD0B83A3F14717F3F56E647BFA02785BF268C3D40DE5A8C3FAA289ABF877BFD3F70CD3DBF4155B63F68F0E23F800D1A3F"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.BiasAdd"(%x0, %x1) {} : (tensor<2x2x1x3xf32>, tensor<3xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @BiasAddV1_280(%x0: tensor<2x2x1x3xf32>, %x1: tensor<3xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x7861873EF0DCF43F6A97A4BE"> : tensor<3xf32>], outputs = [dense<"0xD0B83A3F14717F3F56E647BFA02785BF268C3D40DE5A8C3FAA289ABF877BFD3F70CD3DBF4155B63F68F0E23F800D1A3F"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.BiasAddV1"(%x0, %x1) {} : (tensor<2x2x1x3xf32>, tensor<3xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @BiasAdd_281(%x0: tensor<2x2x1x3xf32>, %x1: tensor<2xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x6F5CF93FF680A23F"> : tensor<2xf32>], outputs = [dense<"0x3C701A400938843F1E8FBE3F00E10FBD2A5E1440D8002C409C6DF53E83FD0040929BC33FEC7E1B406E94903FC8560C40"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.BiasAdd"(%x0, %x1) {data_format = "NCHW"} : (tensor<2x2x1x3xf32>, tensor<2xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @BiasAddGrad_282(%x0: tensor<2x2x1x3xf32>) -> (tensor<3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>], outputs = [dense<"0x190093BFC820793D261FBB3F"> : tensor<3xf32>]} {
  %y0 = "tf.BiasAddGrad"(%x0) {} : (tensor<2x2x1x3xf32>) -> (tensor<3xf32>)
  return %y0 : tensor<3xf32>
}
func.func @Softmax_283(%x0: tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>], outputs = [dense<"0x0A4F1B3F79441C3E597F763EC52A193D1A6FC93EC7B5113FC5EAF03DBAED0B3FDCE9AB3EB258F83E275A073E3CFAC33E"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.Softmax"(%x0) {} : (tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @LogSoftmax_284(%x0: tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>], outputs = [dense<"0xDAE0FFBEA6A0F0BF9149B6BFB45152C01AD06EBF624510BF7CF808C0B2A21ABFCDB08BBF493739BF878201C0DAD775BF"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.LogSoftmax"(%x0) {} : (tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @FusedBatchNormV3_285(%x0: tensor<2x2x1x3xf32>, %x1: tensor<3xf32>, %x2: tensor<3xf32>, %x3: tensor<3xf32>, %x4: tensor<3xf32>) -> (tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<f32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x7861873EF0DCF43F6A97A4BE"> : tensor<3xf32>, dense<"0xFFAFF93F892EADBE4179A2BF"> : tensor<3xf32>, dense<"0xEE6C903F7EC269BF6BAA863E"> : tensor<3xf32>, dense<"0x1F712E3F16368F3E041C063E"> : tensor<3xf32>], outputs = [dense<"0x0B4AE03F6D70B0BE143E49BFA0889C3F8211B84051AE02C03E40963F23282D4020FF4FBF12E7FA3F84F403404C00DBBF"> : tensor<2x2x1x3xf32>]} {
  %y0, %y1, %y2, %y3, %y4, %y5 = "tf.FusedBatchNormV3"(%x0, %x1, %x2, %x3, %x4) {epsilon = 1.000000000e-01 : f32, is_training = false} : (tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<f32>)
  return %y0, %y1, %y2, %y3, %y4, %y5 : tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<f32>
}
func.func @FusedBatchNorm_286(%x0: tensor<2x2x1x3xf32>, %x1: tensor<3xf32>, %x2: tensor<3xf32>, %x3: tensor<3xf32>, %x4: tensor<3xf32>) -> (tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x7861873EF0DCF43F6A97A4BE"> : tensor<3xf32>, dense<"0xFFAFF93F892EADBE4179A2BF"> : tensor<3xf32>, dense<"0xEE6C903F7EC269BF6BAA863E"> : tensor<3xf32>, dense<"0x1F712E3F16368F3E041C063E"> : tensor<3xf32>], outputs = [dense<"0xAE1F0840E25538C05F9372BFCD29DB3F95111F40C606D7BFB03DD63FCB8048BEB18376BF928C1240AA2B43BFB752BEBF"> : tensor<2x2x1x3xf32>, dense<"0x6243463FBD582EBF9AC7933E"> : tensor<3xf32>, dense<"0x81746F3F7F0EBF3E702EA63E"> : tensor<3xf32>]} {
  %y0, %y1, %y2, %y3, %y4 = "tf.FusedBatchNorm"(%x0, %x1, %x2, %x3, %x4) {exponential_avg_factor = 2.500000000e-01 : f32, is_training = true} : (tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>)
  return %y0, %y1, %y2, %y3, %y4 : tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}
func.func @SoftmaxCrossEntropyWithLogits_287(%x0: tensor<2x3xf32>, %x1: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2x3xf32>) attributes {inputs = [dense<"0xB4A9C0BF0D29B23FB7AC77BFE56381BF5F948B3FF4C4833F"> : tensor<2x3xf32>, dense<"0x32825C3FA756643E07D8453FF1D8053FF95DC93E8CC8423F"> : tensor<2x3xf32>], outputs = [dense<"0x727D924097031740"> : tensor<2xf32>, dense<"0x633850BFB296253F33CE30BF5958EDBE5436BB3D2C169CBE"> : tensor<2x3xf32>]} {
  %y0, %y1 = "tf.SoftmaxCrossEntropyWithLogits"(%x0, %x1) {} : (tensor<2x3xf32>, tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2x3xf32>)
  return %y0, %y1 : tensor<2xf32>, tensor<2x3xf32>
}
func.func @SparseSoftmaxCrossEntropyWithLogits_288(%x0: tensor<2x3xf32>, %x1: tensor<2xi32>) -> (tensor<2xf32>, tensor<2x3xf32>) attributes {inputs = [dense<"0x98B6B03FD9CC35BF8ABCB0BF19BEFB3F12A0D63FE23357BF"> : tensor<2x3xf32>, dense<[2, 0]> : tensor<2xi32>], outputs = [dense<"0x91AF3B401AB3173F"> : tensor<2xf32>, dense<"0x89B4573FBA48D53DA05D72BF2EEAE4BEACD3D33E21B4083D"> : tensor<2x3xf32>]} {
  %y0, %y1 = "tf.SparseSoftmaxCrossEntropyWithLogits"(%x0, %x1) {} : (tensor<2x3xf32>, tensor<2xi32>) -> (tensor<2xf32>, tensor<2x3xf32>)
  return %y0, %y1 : tensor<2xf32>, tensor<2x3xf32>
}
func.func @LRN_289(%x0: tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>], outputs = [dense<"0x04916D3E21BBE2BEA7E56ABE955D05BFD18BB03E7A340C3FEBB021BF7140E83C485A77BEEFAC0D3F35FB74BDAE6CF23E"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.LRN"(%x0) {depth_radius = 1, bias = 2.000000000e+00 : f32, alpha = 5.000000000e-01 : f32, beta = 7.500000000e-01 : f32} : (tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @FakeQuantWithMinMaxArgs_290(%x0: tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>], outputs = [dense<"0x0000003F565555BF000000BF000080BF0000803F0000C03F000080BF00000000000000BF5655953FABAA2ABE0000803F"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.FakeQuantWithMinMaxArgs"(%x0) {min = -1.000000000e+00 : f32, max = 1.500000000e+00 : f32, num_bits = 4} : (tensor<2x2x1x3xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @FakeQuantWithMinMaxVars_291(%x0: tensor<2x2x1x3xf32>, %x1: tensor<f32>, %x2: tensor<f32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x000080BF"> : tensor<f32>, dense<"0x0000C03F"> : tensor<f32>], outputs = [dense<"0xB3D9EC3EA9546ABFB3D9ECBE028180BF9BCD863FD66AB53F028180BF341A8D3D63B1D8BE53A9943F341A0DBEB3D96C3F"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.FakeQuantWithMinMaxVars"(%x0, %x1, %x2) {narrow_range = true} : (tensor<2x2x1x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @FakeQuantWithMinMaxVarsPerChannel_292(%x0: tensor<2x2x1x3xf32>, %x1: tensor<3xf32>, %x2: tensor<3xf32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0xB63D55BFB00F39BEBFD96BBF"> : tensor<3xf32>, dense<"0x73144C3F1EEA8D3EE373BB3E"> : tensor<3xf32>], outputs = [dense<"0xCBEFEE3EA3B739BE393AEBBE79C054BF24968D3EEDB2BC3E79C054BF69BF8B3D508CD6BEB0914C3FDF6C0FBEEDB2BC3E"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%x0, %x1, %x2) {} : (tensor<2x2x1x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @QuantizeAndDequantizeV2_293(%x0: tensor<2x2x1x3xf32>, %x1: tensor<f32>, %x2: tensor<f32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x000080BF"> : tensor<f32>, dense<"0x00000040"> : tensor<f32>], outputs = [dense<"0x52E1F03E4A016BBF4A01EBBEEB70A7BFBCA8853F0021B63F0801BCBFC6008D3D3161D9BED058943FC6000DBE4A016B3F"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.QuantizeAndDequantizeV2"(%x0, %x1, %x2) {range_given = false} : (tensor<2x2x1x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @QuantizeAndDequantizeV2_294(%x0: tensor<2x2x1x3xf32>, %x1: tensor<f32>, %x2: tensor<f32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0x000080BF"> : tensor<f32>, dense<"0x00000040"> : tensor<f32>], outputs = [dense<"0xC8E3F13EA7D369BFA7D3E9BE9D4EA7BF1C0E873FD66AB53FEE76BBBF0402813D67B3D9BE552A953F442211BEB7DB6D3F"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.QuantizeAndDequantizeV2"(%x0, %x1, %x2) {range_given = true} : (tensor<2x2x1x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @QuantizeAndDequantizeV3_295(%x0: tensor<2x2x1x3xf32>, %x1: tensor<2xf32>, %x2: tensor<2xf32>, %x3: tensor<i32>) -> (tensor<2x2x1x3xf32>) attributes {inputs = [dense<"0x2810EE3ECC486ABF4235EBBEFEFFA6BF5D3B863FB980B53F0801BCBF6CE9893D7603D7BEE37C943F3C640FBE35596C3F"> : tensor<2x2x1x3xf32>, dense<"0xDBD022BF1522D7BE"> : tensor<2xf32>, dense<"0x703A433F9514223F"> : tensor<2xf32>, dense<3> : tensor<i32>], outputs = [dense<"0xF526023FF52682BFF52602BF711B58BF9514223F9514223FF52682BF00000000F52602BF9514223F711B58BE9514223F"> : tensor<2x2x1x3xf32>]} {
  %y0 = "tf.QuantizeAndDequantizeV3"(%x0, %x1, %x2, %x3) {axis = 1} : (tensor<2x2x1x3xf32>, tensor<2xf32>, tensor<2xf32>, tensor<i32>) -> (tensor<2x2x1x3xf32>)
  return %y0 : tensor<2x2x1x3xf32>
}
func.func @ResizeBilinear_296(%x0: tensor<1x3x4x1xf32>, %x1: tensor<2xi32>) -> (tensor<1x5x3x1xf32>) attributes {inputs = [dense<"0x570096BF1881E13E3FCDF8BFFEC8C6BF2B76ADBF83D515BFF7E6F9BFD71CDC3F155F85BFBADD6ABF3DAFFEBE81A8E13F"> : tensor<1x3x4x1xf32>, dense<[5, 3]> : tensor<2xi32>], outputs = [dense<"0x570096BF4666B5BE1375D7BFD613A4BFA62C44BF2179C0BE8D71A5BF65FF7CBF1831193FB3638DBF9D8454BFE11E683F155F85BF5B0647BF1237813F"> : tensor<1x5x3x1xf32>]} {
  %y0 = "tf.ResizeBilinear"(%x0, %x1) {} : (tensor<1x3x4x1xf32>, tensor<2xi32>) -> (tensor<1x5x3x1xf32>)
  return %y0 : tensor<1x5x3x1xf32>
}
func.func @ResizeNearestNeighbor_297(%x0: tensor<1x3x4x1xf32>, %x1: tensor<2xi32>) -> (tensor<1x5x3x1xf32>) attributes {inputs = [dense<"0x570096BF1881E13E3FCDF8BFFEC8C6BF2B76ADBF83D515BFF7E6F9BFD71CDC3F155F85BFBADD6ABF3DAFFEBE81A8E13F"> : tensor<1x3x4x1xf32>, dense<[5, 3]> : tensor<2xi32>], outputs = [dense<"0x570096BF1881E13E3FCDF8BF570096BF1881E13E3FCDF8BF2B76ADBF83D515BFF7E6F9BF2B76ADBF83D515BFF7E6F9BF155F85BFBADD6ABF3DAFFEBE"> : tensor<1x5x3x1xf32>]} {
  %y0 = "tf.ResizeNearestNeighbor"(%x0, %x1) {} : (tensor<1x3x4x1xf32>, tensor<2xi32>) -> (tensor<1x5x3x1xf32>)
  return %y0 : tensor<1x5x3x1xf32>
}
func.func @ResizeBilinear_298(%x0: tensor<1x3x4x1xf32>, %x1: tensor<2xi32>) -> (tensor<1x5x3x1xf32>) attributes {inputs = [dense<"0x570096BF1881E13E3FCDF8BFFEC8C6BF2B76ADBF83D515BFF7E6F9BFD71CDC3F155F85BFBADD6ABF3DAFFEBE81A8E13F"> : tensor<1x3x4x1xf32>, dense<[5, 3]> : tensor<2xi32>], outputs = [dense<"0x570096BFF86C40BFFEC8C6BF41BBA1BFAC4F81BFC09EAA3D2B76ADBFDC68A2BFD71CDC3FA06A99BF32F67CBFACE2DE3F155F85BFAC1A35BF81A8E13F"> : tensor<1x5x3x1xf32>]} {
  %y0 = "tf.ResizeBilinear"(%x0, %x1) {align_corners = true} : (tensor<1x3x4x1xf32>, tensor<2xi32>) -> (tensor<1x5x3x1xf32>)
  return %y0 : tensor<1x5x3x1xf32>
}
func.func @ResizeNearestNeighbor_299(%x0: tensor<1x3x4x1xf32>, %x1: tensor<2xi32>) -> (tensor<1x5x3x1xf32>) attributes {inputs = [dense<"0x570096BF1881E13E3FCDF8BFFEC8C6BF2B76ADBF83D515BFF7E6F9BFD71CDC3F155F85BFBADD6ABF3DAFFEBE81A8E13F"> : tensor<1x3x4x1xf32>, dense<[5, 3]> : tensor<2xi32>], outputs = [dense<"0x570096BF3FCDF8BFFEC8C6BF2B76ADBFF7E6F9BFD71CDC3F2B76ADBFF7E6F9BFD71CDC3F155F85BF3DAFFEBE81A8E13F155F85BF3DAFFEBE81A8E13F"> : tensor<1x5x3x1xf32>]} {
  %y0 = "tf.ResizeNearestNeighbor"(%x0, %x1) {align_corners = true} : (tensor<1x3x4x1xf32>, tensor<2xi32>) -> (tensor<1x5x3x1xf32>)
  return %y0 : tensor<1x5x3x1xf32>
}
func.func @ResizeBilinear_300(%x0: tensor<1x3x4x1xf32>, %x1: tensor<2xi32>) -> (tensor<1x5x3x1xf32>) attributes {inputs = [dense<"0x570096BF1881E13E3FCDF8BFFEC8C6BF2B76ADBF83D515BFF7E6F9BFD71CDC3F155F85BFBADD6ABF3DAFFEBE81A8E13F"> : tensor<1x3x4x1xf32>, dense<[5, 3]> : tensor<2xi32>], outputs = [dense<"0xCE3567BFF86C40BF081FCFBF952D84BF126275BFB81F07BF99099DBFDC68A2BFE4C68D3F773E8DBF16976EBF3C2CA33F0CB782BFAC1A35BFCC6FB13F"> : tensor<1x5x3x1xf32>]} {
  %y0 = "tf.ResizeBilinear"(%x0, %x1) {half_pixel_centers = true} : (tensor<1x3x4x1xf32>, tensor<2xi32>) -> (tensor<1x5x3x1xf32>)
  return %y0 : tensor<1x5x3x1xf32>
}
func.func @ResizeNearestNeighbor_301(%x0: tensor<1x3x4x1xf32>, %x1: tensor<2xi32>) -> (tensor<1x5x3x1xf32>) attributes {inputs = [dense<"0x570096BF1881E13E3FCDF8BFFEC8C6BF2B76ADBF83D515BFF7E6F9BFD71CDC3F155F85BFBADD6ABF3DAFFEBE81A8E13F"> : tensor<1x3x4x1xf32>, dense<[5, 3]> : tensor<2xi32>], outputs = [dense<"0x570096BF3FCDF8BFFEC8C6BF570096BF3FCDF8BFFEC8C6BF2B76ADBFF7E6F9BFD71CDC3F155F85BF3DAFFEBE81A8E13F155F85BF3DAFFEBE81A8E13F"> : tensor<1x5x3x1xf32>]} {
  %y0 = "tf.ResizeNearestNeighbor"(%x0, %x1) {half_pixel_centers = true} : (tensor<1x3x4x1xf32>, tensor<2xi32>) -> (tensor<1x5x3x1xf32>)
  return %y0 : tensor<1x5x3x1xf32>
}
func.func @RGBToHSV_302(%x0: tensor<2x4x3xf32>) -> (tensor<2x4x3xf32>) attributes {inputs = [dense<"0x7F51D53EB3DDF93E8DC0BC3EE0867A3F8253DB3E5A63333EFB32313FAEB43E3F8ABADE3E359B943E77C8EF3ECB85FD3EC5EA7E3F2D625F3F4CA8283FB18E8C3E7318383F2F79483FD6E02B3E4011E23EBCCFC93E02071D3F3F10303F93C8863E"> : tensor<2x4x3xf32>], outputs = [dense<"0x695D883EE4747A3EB3DDF93E1F21573D592C523FE0867A3F52B8473E5703D53EAEB43E3F6796053F16E2D33ECB85FD3EB98DD83D9140AD3EC5EA7E3F055E053F7441263F2F79483F9E3AF13E9AAE1E3F4011E23EFD8F483ECF021E3F3F10303F"> : tensor<2x4x3xf32>]} {
  %y0 = "tf.RGBToHSV"(%x0) {} : (tensor<2x4x3xf32>) -> (tensor<2x4x3xf32>)
  return %y0 : tensor<2x4x3xf32>
}
func.func @HSVToRGB_303(%x0: tensor<2x4x3xf32>) -> (tensor<2x4x3xf32>) attributes {inputs = [dense<"0x7F51D53EB3DDF93E8DC0BC3EE0867A3F8253DB3E5A63333EFB32313FAEB43E3F8ABADE3E359B943E77C8EF3ECB85FD3EC5EA7E3F2D625F3F4CA8283FB18E8C3E7318383F2F79483FD6E02B3E4011E23EBCCFC93E02071D3F3F10303F93C8863E"> : tensor<2x4x3xf32>], outputs = [dense<"0x5A46413E8DC0BC3EB8AD8E3E5A63333E3216CD3D2ECDE03D406C243E943BE33D8ABADE3E597CA53ECB85FD3E93CA863E4CA8283F1EE8AB3D12CAC93D195AD63E2F79483FBF3B613ECB2DC93EBCCFC93E7B68613E8158A83D1E700F3E93C8863E"> : tensor<2x4x3xf32>]} {
  %y0 = "tf.HSVToRGB"(%x0) {} : (tensor<2x4x3xf32>) -> (tensor<2x4x3xf32>)
  return %y0 : tensor<2x4x3xf32>
}
func.func @AdjustHue_304(%x0: tensor<2x4x3xf32>, %x1: tensor<f32>) -> (tensor<2x4x3xf32>) attributes {inputs = [dense<"0x04BA2ABEA049C4BCE67E86BEC00D753FF8B112BE534E26BFECCBC43EB8D2FA3ED81505BE96C9D6BE48BC81BD408D1EBC8AD57D3F5AC43E3F30A1A23E9EE2E6BECC61E03E5EF2103F950F2ABF0076EFBD10C158BE1038683EFC40C03EDA6EF2BE"> : tensor<2x4x3xf32>, dense<"0x9A9999BE"> : tensor<f32>], outputs = [dense<"0xA049C4BCE67E86BE1F9E5BBE8664363E534E26BFC00D753FB8D2FA3ED81505BEC852853E02CD14BE408D1EBC96C9D6BE5945613F30A1A23E8AD57D3FE373703E5EF2103F9EE2E6BE2ECF06BE0076EFBD950F2ABFFC40C03EDA6EF2BE6660693D"> : tensor<2x4x3xf32>]} {
  %y0 = "tf.AdjustHue"(%x0, %x1) {} : (tensor<2x4x3xf32>, tensor<f32>) -> (tensor<2x4x3xf32>)
  return %y0 : tensor<2x4x3xf32>
}
func.func @AdjustSaturation_305(%x0: tensor<2x4x3xf32>, %x1: tensor<f32>) -> (tensor<2x4x3xf32>) attributes {inputs = [dense<"0x7F51D53EB3DDF93E8DC0BC3EE0867A3F8253DB3E5A63333EFB32313FAEB43E3F8ABADE3E359B943E77C8EF3ECB85FD3EC5EA7E3F2D625F3F4CA8283FB18E8C3E7318383F2F79483FD6E02B3E4011E23EBCCFC93E02071D3F3F10303F93C8863E"> : tensor<2x4x3xf32>, dense<"0x9A99D93F"> : tensor<f32>], outputs = [dense<"0x28BCBB3EB3DDF93EF2F8913EE0867A3FC3E59D3E0000000098BE273FAEB43E3F204D5F3E6454163E582AE63ECB85FD3EC5EA7E3F5C4F493F208DD83E0000000037412F3F2F79483F000000004011E23E80EFBA3EEB38113F3F10303F00000000"> : tensor<2x4x3xf32>]} {
  %y0 = "tf.AdjustSaturation"(%x0, %x1) {} : (tensor<2x4x3xf32>, tensor<f32>) -> (tensor<2x4x3xf32>)
  return %y0 : tensor<2x4x3xf32>
}
func.func @AdjustContrastv2_306(%x0: tensor<2x4x3xf32>, %x1: tensor<f32>) -> (tensor<2x4x3xf32>) attributes {inputs = [dense<"0x7F51D53EB3DDF93E8DC0BC3EE0867A3F8253DB3E5A63333EFB32313FAEB43E3F8ABADE3E359B943E77C8EF3ECB85FD3EC5EA7E3F2D625F3F4CA8283FB18E8C3E7318383F2F79483FD6E02B3E4011E23EBCCFC93E02071D3F3F10303F93C8863E"> : tensor<2x4x3xf32>, dense<"0x9A99D93F"> : tensor<f32>], outputs = [dense<"0x4636A43E6A76CF3EEDCAA03E2D57A33F7D8B9B3E2B6573BC22064A3F858B573F828DDA3E54CED83D5052BE3E8573073F7D12A73F6E8C873FB3AC4E3FD312A23DBA4E4C3F8161823FA454D1BD4001A73E57FEB63E61BB273F2EA73E3F88170A3E"> : tensor<2x4x3xf32>]} {
  %y0 = "tf.AdjustContrastv2"(%x0, %x1) {} : (tensor<2x4x3xf32>, tensor<f32>) -> (tensor<2x4x3xf32>)
  return %y0 : tensor<2x4x3xf32>
}
func.func @NonMaxSuppressionV3_307(%x0: tensor<5x4xf32>, %x1: tensor<5xf32>, %x2: tensor<i32>, %x3: tensor<f32>, %x4: tensor<f32>) -> (tensor<3xi32>) attributes {inputs = [dense<"0x000000000000000000000040000000400000000000000000000000400000803F000000400000004000000000CDCCCC3D000040400000404000004040000080400000A0400000A0400000C0400000C040"> : tensor<5x4xf32>, dense<"0x6666663FCDCC4C3FCDCC4C3F9A99193FCDCCCC3D"> : tensor<5xf32>, dense<5> : tensor<i32>, dense<"0x0000003F"> : tensor<f32>, dense<"0xCDCC4C3E"> : tensor<f32>], outputs = [dense<[0, 1, 3]> : tensor<3xi32>]} {
  %y0 = "tf.NonMaxSuppressionV3"(%x0, %x1, %x2, %x3, %x4) {} : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<3xi32>)
  return %y0 : tensor<3xi32>
}
func.func @NonMaxSuppressionV4_308(%x0: tensor<5x4xf32>, %x1: tensor<5xf32>, %x2: tensor<i32>, %x3: tensor<f32>, %x4: tensor<f32>) -> (tensor<5xi32>, tensor<i32>) attributes {inputs = [dense<"0x000000000000000000000040000000400000000000000000000000400000803F000000400000004000000000CDCCCC3D000040400000404000004040000080400000A0400000A0400000C0400000C040"> : tensor<5x4xf32>, dense<"0x6666663FCDCC4C3FCDCC4C3F9A99193FCDCCCC3D"> : tensor<5xf32>, dense<5> : tensor<i32>, dense<"0x0000003F"> : tensor<f32>, dense<"0xCDCC4C3E"> : tensor<f32>], outputs = [dense<[0, 1, 3, 0, 0]> : tensor<5xi32>, dense<3> : tensor<i32>]} {
  %y0, %y1 = "tf.NonMaxSuppressionV4"(%x0, %x1, %x2, %x3, %x4) {pad_to_max_output_size = true} : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<5xi32>, tensor<i32>)
  return %y0, %y1 : tensor<5xi32>, tensor<i32>
}
func.func @NonMaxSuppressionV5_309(%x0: tensor<5x4xf32>, %x1: tensor<5xf32>, %x2: tensor<i32>, %x3: tensor<f32>, %x4: tensor<f32>, %x5: tensor<f32>) -> (tensor<4xi32>, tensor<4xf32>, tensor<i32>) attributes {inputs = [dense<"0x000000000000000000000040000000400000000000000000000000400000803F000000400000004000000000CDCCCC3D000040400000404000004040000080400000A0400000A0400000C0400000C040"> : tensor<5x4xf32>, dense<"0x6666663FCDCC4C3FCDCC4C3F9A99193FCDCCCC3D"> : tensor<5xf32>, dense<5> : tensor<i32>, dense<"0x0000003F"> : tensor<f32>, dense<"0xCDCC4C3E"> : tensor<f32>, dense<"0x0000003F"> : tensor<f32>], outputs = [dense<[0, 1, 3, 2]> : tensor<4xi32>, dense<"0x6666663F977F1F3F9A99193FFBA9873E"> : tensor<4xf32>, dense<4> : tensor<i32>]} {
  %y0, %y1, %y2 = "tf.NonMaxSuppressionV5"(%x0, %x1, %x2, %x3, %x4, %x5) {} : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<4xi32>, tensor<4xf32>, tensor<i32>)
  return %y0, %y1, %y2 : tensor<4xi32>, tensor<4xf32>, tensor<i32>
}
func.func @RandomUniform_310(%x0: tensor<1xi32>) -> (tensor<7xf32>) attributes {inputs = [dense<[7]> : tensor<1xi32>], outputs = [dense<"0xB0E23A3FCC9D183FD4EBC13EC0F21E3D74773A3F9CC9A63E26EF523F"> : tensor<7xf32>]} {
  %y0 = "tf.RandomUniform"(%x0) {seed = 3, seed2 = 7} : (tensor<1xi32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @RandomStandardNormal_311(%x0: tensor<1xi32>) -> (tensor<7xf32>) attributes {inputs = [dense<[7]> : tensor<1xi32>], outputs = [dense<"0xF2BEE6BE3E2327BF0A3DAC3E8216AD3F4028353FC1C8BABE5B48073F"> : tensor<7xf32>]} {
  %y0 = "tf.RandomStandardNormal"(%x0) {seed = 3, seed2 = 7} : (tensor<1xi32>) -> (tensor<7xf32>)
  return %y0 : tensor<7xf32>
}
func.func @RandomUniformInt_312(%x0: tensor<1xi32>, %x1: tensor<i32>, %x2: tensor<i32>) -> (tensor<6xi32>) attributes {inputs = [dense<[6]> : tensor<1xi32>, dense<-3> : tensor<i32>, dense<50> : tensor<i32>], outputs = [dense<[-2, 4, 48, 32, 22, 17]> : tensor<6xi32>]} {
  %y0 = "tf.RandomUniformInt"(%x0, %x1, %x2) {seed = 3, seed2 = 7} : (tensor<1xi32>, tensor<i32>, tensor<i32>) -> (tensor<6xi32>)
  return %y0 : tensor<6xi32>
}
func.func @Multinomial_313(%x0: tensor<1x4xf32>, %x1: tensor<i32>) -> (tensor<1x6xi64>) attributes {inputs = [dense<"0xC68CF8BD6EFDFB3F2AE2F7BF401A04BF"> : tensor<1x4xf32>, dense<6> : tensor<i32>], outputs = [dense<[[1, 0, 1, 1, 1, 1]]> : tensor<1x6xi64>]} {
  %y0 = "tf.Multinomial"(%x0, %x1) {seed = 3, seed2 = 7} : (tensor<1x4xf32>, tensor<i32>) -> (tensor<1x6xi64>)
  return %y0 : tensor<1x6xi64>
}
func.func @CropAndResize_314(%x0: tensor<2x4x3x2xf32>, %x1: tensor<2x4xf32>, %x2: tensor<2xi32>, %x3: tensor<2xi32>) -> (tensor<2x3x2x2xf32>) attributes {inputs = [dense<"0xFEA929BFB15DC1BEF506BD3FDBB37CBECD22C43FA2B49A3E0A629ABE42A47DBFB7B0A53F4DA9133F1B5793BF6667BDBF77C7BFBFE171D13FA8DAC5BE62FFA33FE66CCA3F131E8CBFAD52EFBFFDAAA3BFDDC38B3FC41BF8BFAB57833E48129EBFC087883F4DF4A8BD0C08493EC98C53BFBDDA31BE5C98E8BF5C799E3FB3A3D03F045B813F0A738FBC8104B03F310BFEBFBDF0293FCFE6883F078131BF9190B63F19E7FFBF854A073F5FC04BBF0AB7033FD69B7EBFBC9794BF3030013F2DE148BC"> : tensor<2x4x3x2xf32>, dense<"0xCDCCCC3DCDCC4C3E6666663F0000803F9A99993F3333333F9A99993ECDCCCC3D"> : tensor<2x4xf32>, dense<[1, 0]> : tensor<2xi32>, dense<[3, 2]> : tensor<2xi32>], outputs = [dense<"0x87DA583F69FBCE3CDAF8943E9C07EFBFD84E223F1BBA8B3F23C59FBEF3653ABFC49313BFC66A823EA8707CBE998F193E0000104100001041000010410000104190DEFA3EEC132ABE045DA3BF4C41523F2378DE3E075265BEAC7EF8BB840A25BF"> : tensor<2x3x2x2xf32>]} {
  %y0 = "tf.CropAndResize"(%x0, %x1, %x2, %x3) {method = "bilinear", extrapolation_value = 9.000000000e+00 : f32} : (tensor<2x4x3x2xf32>, tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2x3x2x2xf32>)
  return %y0 : tensor<2x3x2x2xf32>
}
func.func @CropAndResize_315(%x0: tensor<2x4x3x2xf32>, %x1: tensor<2x4xf32>, %x2: tensor<2xi32>, %x3: tensor<2xi32>) -> (tensor<2x3x2x2xf32>) attributes {inputs = [dense<"0xFEA929BFB15DC1BEF506BD3FDBB37CBECD22C43FA2B49A3E0A629ABE42A47DBFB7B0A53F4DA9133F1B5793BF6667BDBF77C7BFBFE171D13FA8DAC5BE62FFA33FE66CCA3F131E8CBFAD52EFBFFDAAA3BFDDC38B3FC41BF8BFAB57833E48129EBFC087883F4DF4A8BD0C08493EC98C53BFBDDA31BE5C98E8BF5C799E3FB3A3D03F045B813F0A738FBC8104B03F310BFEBFBDF0293FCFE6883F078131BF9190B63F19E7FFBF854A073F5FC04BBF0AB7033FD69B7EBFBC9794BF3030013F2DE148BC"> : tensor<2x4x3x2xf32>, dense<"0xCDCCCC3DCDCC4C3E6666663F0000803F9A99993F3333333F9A99993ECDCCCC3D"> : tensor<2x4xf32>, dense<[1, 0]> : tensor<2xi32>, dense<[3, 2]> : tensor<2xi32>], outputs = [dense<"0xC087883F4DF4A8BDBDDA31BE5C98E8BF5C799E3FB3A3D03F8104B03F310BFEBF5FC04BBF0AB7033F3030013F2DE148BC00001041000010410000104100001041A8DAC5BE62FFA33F77C7BFBFE171D13FB7B0A53F4DA9133F0A629ABE42A47DBF"> : tensor<2x3x2x2xf32>]} {
  %y0 = "tf.CropAndResize"(%x0, %x1, %x2, %x3) {method = "nearest", extrapolation_value = 9.000000000e+00 : f32} : (tensor<2x4x3x2xf32>, tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2x3x2x2xf32>)
  return %y0 : tensor<2x3x2x2xf32>
}
func.func @Dilation2D_316(%x0: tensor<2x4x3x2xf32>, %x1: tensor<2x2x2xf32>) -> (tensor<2x2x2x2xf32>) attributes {inputs = [dense<"0xFEA929BFB15DC1BEF506BD3FDBB37CBECD22C43FA2B49A3E0A629ABE42A47DBFB7B0A53F4DA9133F1B5793BF6667BDBF77C7BFBFE171D13FA8DAC5BE62FFA33FE66CCA3F131E8CBFAD52EFBFFDAAA3BFDDC38B3FC41BF8BFAB57833E48129EBFC087883F4DF4A8BD0C08493EC98C53BFBDDA31BE5C98E8BF5C799E3FB3A3D03F045B813F0A738FBC8104B03F310BFEBFBDF0293FCFE6883F078131BF9190B63F19E7FFBF854A073F5FC04BBF0AB7033FD69B7EBFBC9794BF3030013F2DE148BC"> : tensor<2x4x3x2xf32>, dense<"0xBF1CA0BFB8B8C53F2FC8C33F3D084B3ED60A533FB41E47BEC9569A3F35EFAA3F"> : tensor<2x2x2xf32>], outputs = [dense<"0x926740404C77274028F91940E065EC3F8551923F4C954B409C40A93E946AE63E30E9DC3FE3BF3040AE6196BFB005AB3E570F563FC44F2740EC0150C0FDAE0440"> : tensor<2x2x2x2xf32>]} {
  %y0 = "tf.Dilation2D"(%x0, %x1) {rates = [1, 2, 1, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<2x4x3x2xf32>, tensor<2x2x2xf32>) -> (tensor<2x2x2x2xf32>)
  return %y0 : tensor<2x2x2x2xf32>
}
func.func @MaxPoolWithArgmax_317(%x0: tensor<2x4x3x2xf32>) -> (tensor<2x2x2x2xf32>, tensor<2x2x2x2xi64>) attributes {inputs = [dense<"0xFEA929BFB15DC1BEF506BD3FDBB37CBECD22C43FA2B49A3E0A629ABE42A47DBFB7B0A53F4DA9133F1B5793BF6667BDBF77C7BFBFE171D13FA8DAC5BE62FFA33FE66CCA3F131E8CBFAD52EFBFFDAAA3BFDDC38B3FC41BF8BFAB57833E48129EBFC087883F4DF4A8BD0C08493EC98C53BFBDDA31BE5C98E8BF5C799E3FB3A3D03F045B813F0A738FBC8104B03F310BFEBFBDF0293FCFE6883F078131BF9190B63F19E7FFBF854A073F5FC04BBF0AB7033FD69B7EBFBC9794BF3030013F2DE148BC"> : tensor<2x4x3x2xf32>], outputs = [dense<"0xF506BD3F4DA9133FCD22C43FA2B49A3EDDC38B3FE171D13FE66CCA3F131E8CBF5C799E3FB3A3D03F8104B03F5C98E8BFBDF0293F9190B63F3030013F854A073F"> : tensor<2x2x2x2xf32>, dense<[[[[2, 9], [4, 5]], [[20, 13], [16, 17]]], [[[6, 7], [10, 5]], [[12, 15], [22, 17]]]]> : tensor<2x2x2x2xi64>]} {
  %y0, %y1 = "tf.MaxPoolWithArgmax"(%x0) {ksize = [1, 2, 2, 1], strides = [1, 2, 2, 1], padding = "SAME"} : (tensor<2x4x3x2xf32>) -> (tensor<2x2x2x2xf32>, tensor<2x2x2x2xi64>)
  return %y0, %y1 : tensor<2x2x2x2xf32>, tensor<2x2x2x2xi64>
}
func.func @EuclideanNorm_318(%x0: tensor<2x4x3x2xf32>, %x1: tensor<2xi32>) -> (tensor<2x2xf32>) attributes {inputs = [dense<"0xFEA929BFB15DC1BEF506BD3FDBB37CBECD22C43FA2B49A3E0A629ABE42A47DBFB7B0A53F4DA9133F1B5793BF6667BDBF77C7BFBFE171D13FA8DAC5BE62FFA33FE66CCA3F131E8CBFAD52EFBFFDAAA3BFDDC38B3FC41BF8BFAB57833E48129EBFC087883F4DF4A8BD0C08493EC98C53BFBDDA31BE5C98E8BF5C799E3FB3A3D03F045B813F0A738FBC8104B03F310BFEBFBDF0293FCFE6883F078131BF9190B63F19E7FFBF854A073F5FC04BBF0AB7033FD69B7EBFBC9794BF3030013F2DE148BC"> : tensor<2x4x3x2xf32>, dense<[1, 2]> : tensor<2xi32>], outputs = [dense<"0x50A98640FEED8040D9CB6140E23F7D40"> : tensor<2x2xf32>]} {
  %y0 = "tf.EuclideanNorm"(%x0, %x1) {keep_dims = false} : (tensor<2x4x3x2xf32>, tensor<2xi32>) -> (tensor<2x2xf32>)
  return %y0 : tensor<2x2xf32>
}
func.func @MatrixDiagPart_319(%x0: tensor<4x3x2xf32>) -> (tensor<4x2xf32>) attributes {inputs = [dense<"0xFEA929BFB15DC1BEF506BD3FDBB37CBECD22C43FA2B49A3E0A629ABE42A47DBFB7B0A53F4DA9133F1B5793BF6667BDBF77C7BFBFE171D13FA8DAC5BE62FFA33FE66CCA3F131E8CBFAD52EFBFFDAAA3BFDDC38B3FC41BF8BFAB57833E48129EBF"> : tensor<4x3x2xf32>], outputs = [dense<"0xFEA929BFDBB37CBE0A629ABE4DA9133F77C7BFBF62FFA33FAD52EFBFC41BF8BF"> : tensor<4x2xf32>]} {
  %y0 = "tf.MatrixDiagPart"(%x0) {} : (tensor<4x3x2xf32>) -> (tensor<4x2xf32>)
  return %y0 : tensor<4x2xf32>
}
func.func @UniqueWithCounts_320(%x0: tensor<3xi32>) -> (tensor<2xi32>, tensor<3xi32>, tensor<2xi32>) attributes {inputs = [dense<[4, 1, 4]> : tensor<3xi32>], outputs = [dense<[4, 1]> : tensor<2xi32>, dense<[0, 1, 0]> : tensor<3xi32>, dense<[2, 1]> : tensor<2xi32>]} {
  %y0, %y1, %y2 = "tf.UniqueWithCounts"(%x0) {} : (tensor<3xi32>) -> (tensor<2xi32>, tensor<3xi32>, tensor<2xi32>)
  return %y0, %y1, %y2 : tensor<2xi32>, tensor<3xi32>, tensor<2xi32>
}
