#include "view/ui/image.h"

#include "view/ui/describe_widget.h"

namespace pinion {

void Image::Describe(Describer<Image>& d) {
    d.Named("Image", "A picture or a plain colour on the screen, in a panel or in the world.");
    d.Authored("Texture", &Image::Texture, "A picture file; with none it is a box of its tint.")
        .Asset(AssetKind::Texture);
    d.Authored("Frame", &Image::Frame, "The cell of the sheet, counted along its rows from 0.").AtLeast(0);
    d.Authored("FrameSize", &Image::FrameSize, "One cell in pixels; 0 is the whole picture.").AtLeast(0);
    d.Authored("Blend", &Image::Blend, "How it combines with what is behind it.");
    d.Authored("Shader", &Image::Shader, "A GLSL file to draw it with.").Asset(AssetKind::Shader);
    DescribeWidget(d);
}

} // namespace pinion
